//! Places the sprites of a look's weather. Their places follow from the time and the camera alone.

use std::f64::consts::TAU;

use crate::assets::Weather;

/// The size of the field that repeats, in pixels. It is wider than any view, so there is one sun.
const FIELD: [f64; 2] = [768.0, 320.0];
/// The first copy begins this far to the right of the view's middle, which a narrow view also shows.
const FIRST_OFFSET: f64 = 72.0;
/// Multiples of these two fractions cover a square evenly: they are the R2 sequence.
const SPREAD: [f64; 2] = [0.754_877_666, 0.569_840_291];
const SWAY_SECONDS: f64 = 5.0;
/// Reduced motion leaves out what is faster than this, in pixels a second. Still rain looks wrong.
const MAX_SPEED_IF_REDUCED: f64 = 10.0;
const MIN_OPACITY: f64 = 0.45;

/// What the weather is seen through. Lengths are in the backdrop's pixels.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) size: [f64; 2],
    /// The camera's offset from the level's bottom left corner, to the right and up.
    pub(super) offset: [f64; 2],
    /// The climb that the backdrop's layers follow, which is less in a tall level.
    pub(super) layers_climb: f64,
    /// `None` with reduced motion.
    pub(super) seconds: Option<f64>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Particle {
    pub(super) variation: usize,
    pub(super) corner: [f64; 2],
    pub(super) opacity: f32,
}

/// Returns the copies of a sprite of this size that are in view.
pub(super) fn particles(weather: &Weather, size: [f64; 2], view: View) -> Vec<Particle> {
    let [speed_x, speed_y] = weather.velocity;
    if view.seconds.is_none() && speed_x.hypot(speed_y) > MAX_SPEED_IF_REDUCED {
        return Vec::new();
    }
    let seconds = view.seconds.unwrap_or(0.0);
    let follow = if view.seconds.is_some() { weather.scroll_factor } else { 0.0 };
    // Every place in view, on one axis, of a sprite whose middle is at `at` in some field.
    let repeats = |axis: usize, at: f64| {
        let first = (at + size[axis] / 2.0).rem_euclid(FIELD[axis]) - size[axis];
        let all = (0..).map(move |field| first + f64::from(field) * FIELD[axis]);
        all.take_while(move |&it| it < view.size[axis])
    };
    let mut particles = Vec::new();
    for index in 0..weather.count {
        let [across, down] = SPREAD.map(|step| (f64::from(index) * step).fract());
        let phase = (f64::from(index * index) * SPREAD[0]).fract();
        let cycle = |period: f64| (TAU * (seconds / period + phase)).sin();
        let travel = seconds * (0.8 + 0.4 * phase);
        let x = view.size[0] / 2.0 + FIRST_OFFSET + across * FIELD[0] + speed_x * travel
            - view.offset[0] * follow
            + weather.sway * cycle(SWAY_SECONDS);
        let tops = match weather.heights {
            Some([low, high]) => {
                let height = low + down * (high - low) - view.layers_climb * follow;
                vec![view.size[1] - height - size[1] / 2.0]
            }
            None => {
                let y = down * FIELD[1] + speed_y * travel + view.offset[1] * follow;
                repeats(1, view.size[1] + y).collect()
            }
        };
        let dimming = weather.shimmer.map_or(0.0, |period| 0.5 + 0.5 * cycle(period));
        let opacity = (1.0 - dimming * (1.0 - MIN_OPACITY)) as f32;
        for left in repeats(0, x) {
            let at =
                |&top: &f64| Particle { variation: index as usize, corner: [left, top], opacity };
            particles.extend(tops.iter().map(at));
        }
    }
    particles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::{looks, weather_of};

    fn view(size: [f64; 2], climbed: f64, seconds: Option<f64>) -> View {
        View { size, offset: [climbed * 3.0, climbed], layers_climb: climbed.min(240.0), seconds }
    }

    fn named(sprite: &str) -> &'static Weather {
        looks().flat_map(weather_of).find(|it| it.sprite == sprite).unwrap()
    }

    #[test]
    fn weather_is_a_few_dozen_sprites_at_any_height_and_time() {
        for look in looks().filter(|it| !weather_of(it).is_empty()) {
            for (climbed, seconds) in [(0.0, 0.0), (700.0, 31.5), (3_200.0, 86_400.0)] {
                let view = view([480.0, 270.0], climbed, Some(seconds));
                let shown = weather_of(look).iter().flat_map(|it| particles(it, [8.0; 2], view));
                let count = shown.count();
                assert!((2..=72).contains(&count), "{look} has {count} at {climbed}");
            }
        }
    }

    #[test]
    fn a_view_of_any_shape_has_one_sun() {
        for size in [[160.0, 340.0], [427.0, 240.0], [640.0, 270.0]] {
            let suns = particles(named("backdrop-sun"), [128.0; 2], view(size, 900.0, Some(9.0)));
            assert_eq!(suns.len(), 1, "{size:?}");
            assert!(suns[0].corner[0] + 64.0 < size[0], "{size:?}");
        }
    }

    #[test]
    fn reduced_motion_stops_the_rain_and_holds_the_light_still() {
        let shown = |sprite, climbed| {
            particles(named(sprite), [64.0; 2], view([480.0, 270.0], climbed, None))
        };
        assert_eq!(shown("backdrop-rain", 0.0), []);
        assert!(!shown("backdrop-shaft", 0.0).is_empty());
        assert_eq!(shown("backdrop-shaft", 0.0), shown("backdrop-shaft", 500.0));
    }
}
