//! Makes a panic INTERNAL for its own call alone. The lanes do the same for work on their threads.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::{Admitted, Answer, Handler, Layer};
use crate::service::status;

pub(super) struct CatchPanics;

impl Layer for CatchPanics {
    type Takes = Admitted;
    type Passes = Admitted;

    async fn handle(&self, request: Admitted, next: &impl Handler<Admitted>) -> Answer {
        AssertUnwindSafe(next.handle(request)).catch_unwind().await.map_err(|_panic| status::internal())?
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::deadline::Deadline;
    use crate::server::protocols::Wire;
    use crate::service::{FOREVER, Limits, Service};

    struct Faulty;

    impl Handler<Admitted> for Faulty {
        async fn handle(&self, _: Admitted) -> Answer {
            panic!("a bug")
        }
    }

    #[tokio::test]
    async fn a_panic_is_internal_and_gives_back_what_the_call_held() {
        let service = Service::new(Limits::default(), Default::default());
        let http =
            http::Request::post("/").header("content-type", "application/grpc").body(Default::default()).unwrap();
        let (wire, deadline) = (Wire::of(http.headers()).unwrap(), Deadline::new(None, FOREVER));
        let request =
            Admitted { http: Box::new(http), wire, deadline, call: service.admit(Default::default()).unwrap() };
        assert_eq!(CatchPanics.handle(request, &Faulty).await.unwrap_err().code(), tonic::Code::Internal);
        assert_eq!((service.unfinished_calls(), service.reserved_bytes()), (0, 0));
    }
}
