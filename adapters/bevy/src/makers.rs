//! What a maker gets in development builds: F6 to F8, and presets that reload.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use seenby_kit::PresetsWatch;

use crate::Kit;

pub fn install(app: &mut App, presets: Option<PathBuf>) {
    app.add_systems(Update, keys);
    let Some(mut watch) = presets.map(PresetsWatch::new) else { return };
    let reload = move |mut kit: ResMut<Kit>| {
        watch.poll(&mut kit).iter().for_each(|warning| warn!("{warning}"));
    };
    app.add_systems(Update, reload.run_if(on_real_timer(Duration::from_millis(300))));
}

fn keys(mut kit: ResMut<Kit>, keys: Res<ButtonInput<KeyCode>>) {
    for key in keys.get_just_pressed() {
        kit.press_makers_key(&format!("{key:?}")).inspect(|news| info!("{news}"));
    }
}
