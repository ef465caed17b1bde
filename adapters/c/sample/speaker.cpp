#include "speaker.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace {

// `notes` are in semitones from A4.
sf::SoundBuffer tune(double secondsANote, std::initializer_list<int> notes) {
  constexpr unsigned rate = 16000;
  const int length = int(secondsANote * rate);
  std::vector<sf::Int16> samples;
  for (const int note : notes) {
    const double turn = 2 * std::numbers::pi * 440 * std::pow(2, note / 12.0) / rate;
    for (int at = 0; at < length; ++at) {
      samples.push_back(sf::Int16(6000 * std::sin(std::numbers::pi * at / length) * std::sin(turn * at)));
    }
  }
  sf::SoundBuffer buffer;
  buffer.loadFromSamples(samples.data(), samples.size(), 1, rate);
  return buffer;
}

} // namespace

Speaker::Speaker()
    : buffers{{"theme", tune(0.2, {-24, -12, -17, -12, -21, -9, -14, -10})},
              {"charge", tune(0.1, {-8, -5, -2, 1, 4, 7})},
              {"hit", tune(0.07, {-15, -20})},
              {"beam", tune(0.03, {17, 12})},
              {"burst", tune(0.05, {-5, -12, -19})}} {}

void Speaker::play(const Noise &noise) {
  voices.push_back({noise, sf::Sound(buffers.at(noise.id))});
  voices.back().sound.setLoop(std::string(noise.id) == "theme");
}

void Speaker::update(const SeenbyKit *kit) {
  std::erase_if(voices,
                [](const Voice &voice) { return voice.hasStarted && voice.sound.getStatus() == sf::Sound::Stopped; });
  for (Voice &voice : voices) {
    const auto mix = ask<SeenbyMix>(seenby_mix, kit, voice.noise.id, voice.noise.from.x, voice.noise.from.y);
    const float left = mix.left_from_left + mix.left_from_right, right = mix.right_from_left + mix.right_from_right;
    // SFML pans by where a sound is, so it goes on a half circle in front of the listener.
    const float level = std::max(left, right), pan = level > 0 ? (right - left) / level : 0;
    voice.sound.setPosition(pan, 0, -std::sqrt(1 - pan * pan));
    voice.sound.setVolume(100 * level);
    if (!std::exchange(voice.hasStarted, true)) voice.sound.play();
  }
}
