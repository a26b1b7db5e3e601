//! Reads pictures back from the window, and saves those of one screen side by side.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use macroquad::camera::set_default_camera;
use macroquad::texture::{FilterMode, Image, Texture2D};

use crate::render::colour_vision::Vision;

/// A window's size, whether it has a touch screen, and its place on the sheet.
pub(super) struct Size {
    pub(super) pixels: [u32; 2],
    pub(super) is_phone: bool,
    corner: [usize; 2],
}

const SHEET_SIZE: [usize; 2] = [3280, 1080];
pub(super) const SIZES: [Size; 4] = [
    Size { pixels: [360, 740], is_phone: true, corner: [0, 0] },
    Size { pixels: [844, 390], is_phone: true, corner: [380, 0] },
    Size { pixels: [960, 540], is_phone: false, corner: [380, 410] },
    Size { pixels: [1920, 1080], is_phone: false, corner: [1360, 0] },
];

pub(super) struct Sheets {
    folder: PathBuf,
    textures: [Texture2D; SIZES.len()],
    /// Its rows of RGBA pixels.
    sheet: Vec<u8>,
    saved: Vec<String>,
}

impl Sheets {
    pub(super) fn new() -> Sheets {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/contact-sheet");
        std::fs::create_dir_all(&folder).unwrap();
        let blank = |Size { pixels: [width, height], .. }| {
            let image = Image::gen_image_color(width as u16, height as u16, Default::default());
            Texture2D::from_image(&image)
        };
        let sheet = [90, 90, 90, 255].repeat(SHEET_SIZE[0] * SHEET_SIZE[1]);
        Sheets { folder, textures: SIZES.map(blank), sheet, saved: Vec::new() }
    }

    /// Takes the picture in the window's bottom left corner, which is where a smaller one is drawn.
    pub(super) fn capture(&mut self, size: usize) {
        // Changing the camera draws what has been queued.
        set_default_camera();
        self.textures[size].grab_screen();
        // That binds the texture without miniquad's knowledge. Any other use of it restores the binding.
        self.textures[size].set_filter(FilterMode::Nearest);
        let Size { pixels: [width, height], corner: [x, y], .. } = SIZES[size];
        let bytes = self.textures[size].get_texture_data().bytes;
        assert!(bytes.chunks(4).any(|pixel| *pixel != bytes[..4]), "{width}x{height} is blank");
        for (row, pixels) in bytes.chunks(4 * width as usize).rev().enumerate() {
            let start = 4 * ((y + row) * SHEET_SIZE[0] + x);
            self.sheet[start..start + pixels.len()].copy_from_slice(pixels);
        }
    }

    /// With `STOMPEDE_COLOUR_BLIND` set, it also saves the sheet as each kind of colour blindness sees it.
    pub(super) fn save(&mut self, name: &str) {
        // Blending leaves the window's alpha below 1, which a screen ignores.
        self.sheet.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel[3] = 255);
        self.write(name, self.sheet.clone());
        for vision in
            Vision::ALL.iter().filter(|_| std::env::var_os("STOMPEDE_COLOUR_BLIND").is_some())
        {
            let (mut sheet, mut seen) = (self.sheet.clone(), HashMap::new());
            for run in sheet.as_chunks_mut::<4>().0.chunk_by_mut(|one, next| one == next) {
                let [colour @ .., alpha] = run[0];
                let [red, green, blue] =
                    *seen.entry(colour).or_insert_with(|| vision.simulate(colour));
                run.fill([red, green, blue, alpha]);
            }
            self.write(&format!("{name}-{vision:?}").to_lowercase(), sheet);
        }
    }

    fn write(&mut self, name: &str, sheet: Vec<u8>) {
        let file = BufWriter::new(File::create(self.folder.join(format!("{name}.png"))).unwrap());
        let mut encoder = png::Encoder::new(file, SHEET_SIZE[0] as u32, SHEET_SIZE[1] as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::FilterType::Up);
        encoder.write_header().unwrap().write_image_data(&sheet).unwrap();
        self.saved.push(name.into());
    }

    /// Writes a page that shows all the sheets.
    pub(super) fn save_index(&self) {
        let entry = |name| format!("<h2>{name}</h2><img src=\"{name}.png\" width=\"100%\">\n");
        let page = String::from_iter(self.saved.iter().map(entry));
        std::fs::write(self.folder.join("index.html"), page).unwrap();
        println!("{} sheets are in {}", self.saved.len(), self.folder.display());
    }
}
