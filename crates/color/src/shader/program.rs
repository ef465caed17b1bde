//! What each language puts around the functions: its version, bindings and entry point.

use super::{Dialect, Effect, Input, LUT_FILTER, Shader, VISIONS};
use crate::{Filter, LutLayout};

/// A switched shader's uniforms, each with its highest value and its step.
const SWITCHES: [(&str, usize, &str); 4] = [
    ("seenby_filter", LUT_FILTER, "1.0"),
    ("seenby_strength", 1, "0.01"),
    ("seenby_sees", VISIONS.len() - 1, "1.0"),
    ("seenby_difference", 1, "1.0"),
];

pub(super) fn around(shader: &Shader, dialect: Dialect) -> String {
    let is_switched = matches!(shader.effect, Effect::Switched);
    let owner = if dialect == Dialect::Wgsl { "switches." } else { "" };
    let arguments = SWITCHES.iter().filter(|_| is_switched).map(|s| format!(", {owner}{}", s.0));
    let color = match (dialect, shader.input) {
        // The Compatibility renderer holds 10 bits, and a filter would magnify the two that no one sees.
        (Dialect::Godot, Input::Encoded) => "round(pixel.rgb * 255.0) / 255.0",
        _ => "pixel.rgb",
    };
    let call = format!("seenby_apply({color}{})", arguments.collect::<String>());
    let parts = [
        Some(format!("{}{}\n{}", version(dialect), heading(shader), screen(dialect))),
        is_switched.then(|| switches(dialect)),
        shader.reads_lut().then(|| table(shader, dialect)),
        Some(shader.functions(dialect)),
        Some(entry_point(dialect, &call)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn version(dialect: Dialect) -> &'static str {
    match dialect {
        Dialect::Glsl => "#version 330 core\n",
        Dialect::GlslEs => "#version 300 es\n",
        Dialect::Sfml => "#version 120\n",
        Dialect::Wgsl | Dialect::Hlsl | Dialect::Godot => "",
    }
}

fn heading(shader: &Shader) -> String {
    let Effect::Fixed { sight, difference, .. } = &shader.effect else {
        let numbered = |count: usize| {
            let visions = VISIONS.iter().enumerate().take(count).skip(1);
            visions.map(|(number, vision)| format!("{number} {vision}")).collect::<Vec<_>>()
        };
        let visions = numbered(VISIONS.len());
        return format!(
            "// Written by seenby.
// seenby_filter, for players: 0 off, {}, {LUT_FILTER} the LUT.
// seenby_strength: the filter's, from 0 to 1.
// seenby_sees, for makers and never for players: 0 typical, {},
//     {}.
// seenby_difference: 1 draws in gray, with red where that vision loses the most.
",
            numbered(LUT_FILTER).join(", "),
            visions[..3].join(", "),
            visions[3..].join(", "),
        );
    };
    let vision = sight.vision();
    let stages = [
        sight.filter().map(|_| "a player's filter".to_owned()),
        (!vision.is_typical())
            .then(|| format!("a simulation of {vision} at severity {}", vision.severity())),
        difference.then(|| "the difference view".to_owned()),
    ];
    let stages: Vec<String> = stages.into_iter().flatten().collect();
    let stages = if stages.is_empty() { "no change".into() } else { stages.join(", then ") };
    format!("// Written by seenby: {stages}.\n")
}

fn screen(dialect: Dialect) -> &'static str {
    match dialect {
        Dialect::Wgsl => {
            "@group(0) @binding(0) var seenby_screen: texture_2d<f32>;
@group(0) @binding(1) var seenby_sampler: sampler;
"
        }
        Dialect::Glsl => "uniform sampler2D seenby_screen;\nin vec2 uv;\nout vec4 result;\n",
        Dialect::GlslEs => {
            "precision highp float;
precision highp sampler2D;

uniform sampler2D seenby_screen;
in vec2 uv;
out vec4 result;
"
        }
        Dialect::Sfml => "uniform sampler2D seenby_screen;\n",
        Dialect::Hlsl => {
            "Texture2D seenby_screen : register(t0);\nSamplerState seenby_sampler : register(s0);\n"
        }
        Dialect::Godot => {
            "shader_type canvas_item;
render_mode unshaded, blend_disabled;

uniform sampler2D seenby_screen : hint_screen_texture, repeat_disable, filter_nearest;
"
        }
    }
}

fn switches(dialect: Dialect) -> String {
    let each = |line: fn((&str, usize, &str)) -> String| SWITCHES.map(line).concat();
    match dialect {
        Dialect::Wgsl => format!(
            "struct Switches {{\n{}}}\n@group(0) @binding(2) var<uniform> switches: Switches;\n",
            each(|(name, ..)| format!("    {name}: f32,\n")),
        ),
        Dialect::Hlsl => format!(
            "cbuffer Switches : register(b0) {{\n{}}};\n",
            each(|(name, ..)| format!("    float {name};\n")),
        ),
        Dialect::Godot => each(|(name, most, step)| {
            let start = u8::from(name == "seenby_strength");
            format!("uniform float {name} : hint_range(0.0, {most}.0, {step}) = {start}.0;\n")
        }),
        Dialect::Glsl | Dialect::GlslEs | Dialect::Sfml => {
            each(|(name, ..)| format!("uniform float {name};\n"))
        }
    }
}

fn table(shader: &Shader, dialect: Dialect) -> String {
    let fetch = "texelFetch(seenby_lut, ivec2(int(x), int(y)), 0).rgb";
    let height = "return float(textureSize(seenby_lut, 0).y);";
    let legacy;
    let (declaration, texel, points) = match dialect {
        Dialect::Wgsl => (
            "@group(0) @binding(3) var seenby_lut: texture_2d<f32>;",
            "textureLoad(seenby_lut, vec2i(i32(x), i32(y)), 0).rgb",
            "return f32(textureDimensions(seenby_lut).y);",
        ),
        Dialect::Hlsl => (
            "Texture2D seenby_lut : register(t1);",
            "seenby_lut.Load(int3(int(x), int(y), 0)).rgb",
            "uint width, height;\n    seenby_lut.GetDimensions(width, height);\n    return float(height);",
        ),
        Dialect::Glsl | Dialect::GlslEs => ("uniform sampler2D seenby_lut;", fetch, height),
        Dialect::Godot => ("uniform sampler2D seenby_lut : filter_nearest;", fetch, height),
        Dialect::Sfml => {
            legacy = format!(
                "uniform sampler2D seenby_lut;\nuniform float seenby_lut_height = {}.0;",
                strip_height(shader)
            );
            (
                legacy.as_str(),
                "texture2D(seenby_lut, vec2((x + 0.5) / seenby_lut_height, y + 0.5) / seenby_lut_height).rgb",
                "return seenby_lut_height;",
            )
        }
    };
    dialect.translate(&format!(
        "// From `seenby export FILE.cube --to lut-strip`. Load it as plain data, not as sRGB.
{declaration}

vec3 seenby_texel(float x, float y) {{
    return {texel};
}}

float seenby_lut_points() {{
    {points}
}}
"
    ))
}

/// GLSL 120 cannot ask a texture for its size.
fn strip_height(shader: &Shader) -> usize {
    let filter = match &shader.effect {
        Effect::Fixed { sight, .. } => sight.filter(),
        Effect::Switched => None,
    };
    LutLayout::Strip.points(match filter {
        Some(Filter::Lut(lut)) => lut.size(),
        _ => crate::Lut::USUAL_SIZE,
    })
}

fn entry_point(dialect: Dialect, call: &str) -> String {
    match dialect {
        Dialect::Wgsl => format!(
            "@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{
    let pixel = textureSample(seenby_screen, seenby_sampler, uv);
    return vec4f({call}, pixel.a);
}}
"
        ),
        Dialect::Glsl | Dialect::GlslEs => format!(
            "void main() {{
    vec4 pixel = texture(seenby_screen, uv);
    result = vec4({call}, pixel.a);
}}
"
        ),
        Dialect::Sfml => format!(
            "void main() {{
    vec4 pixel = texture2D(seenby_screen, gl_TexCoord[0].xy);
    gl_FragColor = vec4({call}, pixel.a);
}}
"
        ),
        Dialect::Hlsl => format!(
            "float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target {{
    float4 pixel = seenby_screen.Sample(seenby_sampler, uv);
    return float4({call}, pixel.a);
}}
"
        ),
        Dialect::Godot => format!(
            "void fragment() {{
    vec4 pixel = textureLod(seenby_screen, SCREEN_UV, 0.0);
    COLOR = vec4({call}, pixel.a);
}}
"
        ),
    }
}
