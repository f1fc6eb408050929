//! The path of a request, as a list of layers. Each may answer by itself, or ask the rest of the list.

mod admit;
mod catch_panics;
mod check_origin;
mod deliver;
mod finish_upload;
mod identify;
mod limit_time;
mod receive;
mod record;
mod serve_pages;
mod serve_standard;
mod translate;

use super::Shared;
use super::handlers::Analysis;
use super::stack::{Admitted, Answer, Arrival, Handler, Http, Identified, Layer, Rpc, Web, stack};

/// The layers, outermost first. The request changes its type on the way down (`Arrival`, `Web`, `Rpc`, `Identified`,
/// `Admitted`), so a layer's types say what it needs and adds, and a wrong order does not compile.
pub(super) fn in_order(shared: &Shared) -> impl Handler<Arrival> + use<> {
    stack![
        finish_upload::FinishUpload::new(shared),
        check_origin::CheckOrigin::new(shared),
        serve_pages::ServePages::new(shared),
        // From here on every call is gRPC, whatever it was sent as.
        translate::Translate::new(shared),
        identify::Identify::new(shared),
        serve_standard::ServeStandard::new(shared),
        // From here on every call is for the analysis service.
        record::Record::new(shared),
        admit::Admit::new(shared),
        deliver::Deliver,
        limit_time::LimitTime::new(shared),
        catch_panics::CatchPanics,
        receive::Receive,
        Analysis::new(),
    ]
}
