//! Output through Web Audio. Each display frame renders as many samples as the page asks for.

use kira::backend::Renderer;

use crate::page;

pub(super) struct Output {
    renderer: Renderer,
    samples: Vec<f32>,
    failure: Option<&'static str>,
}

impl Output {
    pub(super) fn open(mut renderer: Renderer) -> Output {
        let rate = Some(page::page_sound_rate()).filter(|&rate| rate > 0);
        rate.inspect(|&rate| renderer.on_change_sample_rate(rate));
        let failure = rate.is_none().then_some("sound-no-web-audio");
        Output { renderer, samples: Vec::new(), failure }
    }

    pub(super) fn poll(&mut self) -> Option<&'static str> {
        self.samples.resize(2 * page::page_sound_frames_wanted(), 0.0);
        if !self.samples.is_empty() {
            self.renderer.on_start_processing();
            self.renderer.process(&mut self.samples, 2);
            page::play(&self.samples);
        }
        self.failure.take()
    }
}
