//! Simulates colour blindness, for the tests of the art and for the contact sheet.
//!
//! The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity, and apply to
//! linear RGB. Distances are in Oklab, times 100: black is 100 from white.

mod tests;

type Matrix = [[f64; 3]; 3];

const RGB_TO_CONES: Matrix = [
    [0.412_221_47, 0.536_332_54, 0.051_445_99],
    [0.211_903_5, 0.680_699_5, 0.107_396_96],
    [0.088_302_46, 0.281_718_84, 0.629_978_7],
];
const CONES_TO_OKLAB: Matrix = [
    [0.210_454_26, 0.793_617_8, -0.004_072_05],
    [1.977_998_5, -2.428_592_2, 0.450_593_7],
    [0.025_904_04, 0.782_771_77, -0.808_675_77],
];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Vision {
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

impl Vision {
    pub(crate) const ALL: [Vision; 3] =
        [Vision::Protanopia, Vision::Deuteranopia, Vision::Tritanopia];

    /// The sRGB colour that looks to normal eyes as `colour` does with this vision.
    pub(crate) fn simulate(self, colour: [u8; 3]) -> [u8; 3] {
        let encode = |it: f64| match it {
            ..=0.003_130_8 => 12.92 * it,
            _ => 1.055 * it.powf(1.0 / 2.4) - 0.055,
        };
        self.linear(colour).map(|it| (255.0 * encode(it)).round() as u8)
    }

    fn distance(self, one: [u8; 3], other: [u8; 3]) -> f64 {
        let oklab = |it| times(CONES_TO_OKLAB, times(RGB_TO_CONES, self.linear(it)).map(f64::cbrt));
        let squares = oklab(one).into_iter().zip(oklab(other)).map(|(a, b)| (a - b).powi(2));
        100.0 * squares.sum::<f64>().sqrt()
    }

    fn linear(self, colour: [u8; 3]) -> [f64; 3] {
        let decode = |it: f64| match it {
            ..=0.040_45 => it / 12.92,
            _ => ((it + 0.055) / 1.055).powf(2.4),
        };
        let colour = colour.map(|it| decode(f64::from(it) / 255.0));
        times(self.matrix(), colour).map(|it| it.clamp(0.0, 1.0))
    }

    fn matrix(self) -> Matrix {
        match self {
            Vision::Protanopia => [
                [0.152_286, 1.052_583, -0.204_868],
                [0.114_503, 0.786_281, 0.099_216],
                [-0.003_882, -0.048_116, 1.051_998],
            ],
            Vision::Deuteranopia => [
                [0.367_322, 0.860_646, -0.227_968],
                [0.280_085, 0.672_501, 0.047_413],
                [-0.011_820, 0.042_940, 0.968_881],
            ],
            Vision::Tritanopia => [
                [1.255_528, -0.076_749, -0.178_779],
                [-0.078_411, 0.930_809, 0.147_602],
                [0.004_733, 0.691_367, 0.303_900],
            ],
        }
    }
}

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.into_iter().zip(vector).map(|(a, b)| a * b).sum())
}
