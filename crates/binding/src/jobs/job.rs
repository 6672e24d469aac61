//! Work that is done in slices, so that its thread stays free in between.

use std::rc::Rc;

use hexadoku::answer::Refusal;
use hexadoku::sliced::Sliced;
use hexadoku::wording::Worded;
use js_sys::{Error, JSON, Object};
use serde::Serialize;
use serde_json::value::RawValue;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Request;
use super::host::{Host, now};
use crate::failure::with_wording;
use crate::input::from_js;

#[wasm_bindgen]
pub struct Job {
    work: Sliced,
    host: Rc<Host>,
    millis: f64,
}

/// How a job stands after a slice.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    #[tsify(type = "Report")]
    report: Box<RawValue>,
    /// On how the text was read. Each is given once.
    notes: Vec<String>,
    /// The time worked so far, without the pauses.
    millis: f64,
    done: bool,
    /// Whether it was the time limit that ended the job.
    is_timed_out: bool,
}

#[wasm_bindgen]
impl Job {
    /// Does none of the work yet. Without a time limit, it goes on until it is done or freed.
    /// Without a language's tag and catalogue, its words are English.
    #[wasm_bindgen(constructor)]
    pub fn new(
        request: Ts<Request>,
        #[wasm_bindgen(js_name = timeLimitMs)] time_limit: Option<f64>,
        language: Option<String>,
        catalogue: Option<String>,
    ) -> Self {
        let host = Rc::new(Host::new(time_limit, language.zip(catalogue)));
        let lent = Rc::clone(&host);
        let work = Sliced::new(async move {
            if let Err(refusal) = serve(request, &lent).await {
                lent.refusal.replace(Some(refusal));
            }
        });
        Self {
            work,
            host,
            millis: 0.0,
        }
    }

    /// Works for about this long. There is an update if the job ends or cannot keep its results
    /// back, and perhaps if progress is wanted. A request that cannot be used throws an error
    /// which has a `line`, a `cause` and a `wording`.
    #[wasm_bindgen(unchecked_return_type = "Update | undefined")]
    pub fn run(
        &mut self,
        millis: f64,
        #[wasm_bindgen(js_name = wantsProgress)] wants_progress: bool,
    ) -> Result<JsValue, JsValue> {
        let (host, start) = (&self.host, now());
        host.begin_slice(start + millis, wants_progress);
        let done = (self.work).run_while(|| host.report.borrow().is_none() && host.has_turn());
        self.millis += now() - start;
        if let Some(refusal) = host.refusal.take() {
            let (error, fields) = (Error::new(""), to_js(&refusal.worded_by(host.catalogue()))?);
            Object::assign(&error, fields.unchecked_ref());
            return Err(with_wording(error, &refusal.wording()));
        }
        let Some(report) = host.report.take() else {
            return Ok(JsValue::UNDEFINED);
        };
        let notes = host.notes.take().into_iter();
        to_js(&Update {
            report,
            notes: notes.map(|note| host.catalogue().clause(&note)).collect(),
            millis: self.millis,
            done,
            is_timed_out: host.is_timed_out.get(),
        })
    }
}

async fn serve(request: Ts<Request>, host: &Host) -> Result<(), Refusal> {
    from_js(request).map_err(Refusal::new)?.serve(host).await
}

/// By way of JSON, so that an answer is just what the command prints.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    JSON::parse(&serde_json::to_string(value).map_err(JsError::from)?)
}
