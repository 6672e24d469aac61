//! The page's binding to the picture reader.

// The page is its only user, and reads the generated TypeScript.
#![allow(missing_docs)]

use hexadoku::recognition::{self, Advice, DoubtfulCell, Lattice, Request, Unread};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[tsify::declare]
pub type Corners = [[f32; 2]; 4];

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

#[derive(Deserialize, Tsify)]
pub struct PictureRequest {
    #[tsify(optional)]
    corners: Option<Corners>,
    #[tsify(optional)]
    size: Option<usize>,
    /// It implies its size.
    #[tsify(optional)]
    alphabet: Option<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PictureOutcome {
    grids: Vec<Corners>,
    corners: Option<Corners>,
    /// The cells along a side of that grid, unless it may be no grid at all.
    size: Option<usize>,
    scan: Option<Scan>,
    advice: Option<Advice>,
}

#[derive(Serialize, Tsify)]
pub struct Scan {
    /// It carries the rules.
    line: String,
    alphabet: String,
    doubts: Vec<DoubtfulCell>,
    /// The player's entries.
    progress: Option<String>,
    unread: Option<Unread>,
    shaded: Vec<usize>,
}

#[wasm_bindgen]
pub struct Picture {
    picture: recognition::Picture,
    latest: Option<Lattice>,
}

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(constructor)]
    pub fn new(rgba: &[u8], width: u32, height: u32) -> Result<Self, JsError> {
        let picture = recognition::Picture::from_rgba(rgba, width, height)?;
        Ok(Self {
            picture,
            latest: None,
        })
    }

    pub fn read(
        &mut self,
        request: Ts<PictureRequest>,
        #[wasm_bindgen(unchecked_param_type = "(fraction: number) => void")] on_progress: &Function,
    ) -> Result<Ts<PictureOutcome>, JsError> {
        let PictureRequest {
            corners,
            size,
            alphabet,
        } = request.to_rust()?;
        // The error's own message would bring the catalogue into this module.
        let alphabet =
            alphabet.map(|name| name.parse().map_err(|_| JsError::new("unknown alphabet")));
        let request = Request {
            corners,
            side: size,
            alphabet: alphabet.transpose()?,
            apply_rules: None,
        };
        let progress = |share: f32| drop(on_progress.call1(&JsValue::NULL, &share.into()));
        let outcome = recognition::read(&self.picture, &request, progress)?;
        // A paragraph can pass for a grid, but not for one with boxes.
        let is_grid =
            |found: &&Lattice| found.boxes.is_some() || outcome.scan.is_ok() || corners.is_some();
        let size = outcome.lattice.as_ref().filter(is_grid).map(Lattice::side);
        self.latest = outcome.lattice;
        let outcome = PictureOutcome {
            grids: outcome.grids,
            corners: outcome.corners,
            size,
            advice: outcome.scan.as_ref().err().copied(),
            scan: outcome.scan.ok().map(|scan| Scan {
                line: format!("{:#}", scan.reading.grid),
                alphabet: scan.reading.alphabet.to_string(),
                doubts: scan.doubts,
                progress: scan.reading.progress.map(|progress| progress.to_string()),
                unread: scan.unread,
                shaded: scan.shaded,
            }),
        };
        Ok(outcome.into_ts()?)
    }

    /// The grid that `read` last settled on.
    pub fn straightened(&self, side: usize) -> Option<Vec<u8>> {
        Some(self.picture.straightened(self.latest.as_ref()?, side))
    }
}
