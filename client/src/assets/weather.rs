//! The weather and light of each look: sprites of its sheet that drift among the backdrop's layers.

/// Copies of one sprite, which are scattered over a field that repeats.
pub(crate) struct Weather {
    /// The copies take this clip's frames in turn, as variations.
    pub(crate) sprite: &'static str,
    /// In a field of about two screens.
    pub(crate) count: u32,
    /// Pixels a second, to the right and down. Each copy is up to a fifth faster or slower.
    pub(crate) velocity: [f64; 2],
    /// How far a copy swings to either side, in pixels.
    pub(crate) sway: f64,
    /// The fraction of the camera's movement that it follows. Layers that follow more hide it.
    pub(crate) scroll_factor: f64,
    /// The seconds in which a copy fades and brightens again.
    pub(crate) shimmer: Option<f64>,
    /// The least and the greatest height of a copy's middle over the backdrop's bottom, in pixels.
    /// Without them it fills the view.
    pub(crate) heights: Option<[f64; 2]>,
}

const STILL: Weather = Weather {
    sprite: "",
    count: 1,
    velocity: [0.0; 2],
    sway: 0.0,
    scroll_factor: 0.0,
    shimmer: None,
    heights: None,
};

/// Returns a look's weather.
pub(crate) fn weather_of(look: &str) -> &'static [Weather] {
    match look {
        "cave" => CAVE,
        "sky" => SKY,
        "forest" => FOREST,
        "canyon" => CANYON,
        "glacier" => GLACIER,
        _ => &[],
    }
}

const CAVE: &[Weather] = &[Weather {
    sprite: "backdrop-spore",
    count: 36,
    velocity: [2.0, -4.0],
    sway: 5.0,
    scroll_factor: 0.4,
    shimmer: Some(5.0),
    ..STILL
}];

const SKY: &[Weather] = &[Weather {
    sprite: "backdrop-wisp",
    count: 9,
    velocity: [-6.0, 0.0],
    scroll_factor: 0.35,
    ..STILL
}];

const FOREST: &[Weather] = &[
    Weather { sprite: "backdrop-shaft", count: 7, scroll_factor: 0.3, shimmer: Some(9.0), ..STILL },
    Weather {
        sprite: "backdrop-leaf",
        count: 8,
        velocity: [-12.0, 18.0],
        sway: 9.0,
        scroll_factor: 0.4,
        ..STILL
    },
    Weather {
        sprite: "backdrop-rain",
        count: 72,
        velocity: [-60.0, 240.0],
        scroll_factor: 0.6,
        ..STILL
    },
];

const CANYON: &[Weather] = &[
    Weather { sprite: "backdrop-sun", heights: Some([138.0; 2]), ..STILL },
    Weather {
        sprite: "backdrop-streak",
        count: 11,
        velocity: [-3.0, 0.0],
        scroll_factor: 0.09,
        ..STILL
    },
    Weather {
        sprite: "backdrop-dust",
        count: 10,
        velocity: [-46.0, 0.0],
        scroll_factor: 0.4,
        shimmer: Some(6.0),
        ..STILL
    },
    Weather {
        sprite: "backdrop-sand",
        count: 48,
        velocity: [-130.0, 10.0],
        sway: 12.0,
        scroll_factor: 0.6,
        ..STILL
    },
];

const GLACIER: &[Weather] = &[
    Weather { sprite: "backdrop-stars", count: 16, shimmer: Some(4.0), ..STILL },
    Weather { sprite: "backdrop-moon", heights: Some([206.0; 2]), ..STILL },
    Weather {
        sprite: "backdrop-aurora",
        count: 4,
        sway: 10.0,
        scroll_factor: 0.03,
        shimmer: Some(11.0),
        heights: Some([175.0, 205.0]),
        ..STILL
    },
    Weather {
        sprite: "backdrop-snow",
        count: 72,
        velocity: [-9.0, 26.0],
        sway: 6.0,
        scroll_factor: 0.6,
        ..STILL
    },
];
