//! What the server prints on standard output once it listens.

use crate::server::Server;

pub(super) fn greeting(server: &Server, is_encrypted: bool, needs_token: bool, has_page: bool) -> String {
    let addresses = server.addresses();
    let listed: Vec<String> = addresses.iter().map(ToString::to_string).collect();
    let mut text = format!("stonewise {} is listening on {}\n", env!("CARGO_PKG_VERSION"), listed.join(" and "));
    if let Some(address) = server.metrics_address() {
        text += &format!("Metrics are at http://{address}/metrics\n");
    }
    let Some(address) = addresses.first() else { return text };
    let target =
        if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { listed[0].clone() };
    let (grpcurl, curl) =
        if is_encrypted { ("-cacert CA.pem", "--cacert CA.pem https://") } else { ("-plaintext", "") };
    let token = if needs_token { " -H 'authorization: Bearer TOKEN'" } else { "" };
    let (method, request) =
        ("stonewise.v1.AnalysisService/Solve", r#"{"game": {"split_row": {"values": [7,3,4,5,6,6]}}}"#);
    text += &format!("Try: grpcurl {grpcurl}{token} -d '{request}' {target} {method}\n");
    text += &format!("Or:  curl{token} {curl}{target}/{method} --json '{request}'\n");
    if has_page {
        text += &format!("See the game in a browser at http{}://{target}/\n", if is_encrypted { "s" } else { "" });
    }
    text
}
