//! Plain words for what goes wrong with TLS.

/// What one of rustls's messages means, on either side of a connection. It goes by the text, since
/// that is all that is left of an error that has crossed HTTP/2.
pub(crate) fn explain(message: &str) -> Option<&'static str> {
    const MEANINGS: [(&[&str], &str); 11] = [
        (
            &["failed to parse private key"],
            "the key is damaged or of a kind that is not supported, such as P-521; use RSA of 2048 to 4096 bits, \
             ECDSA on P-256 or P-384, or Ed25519",
        ),
        (
            &["UnsupportedSignatureAlgorithm", "NoSignatureSchemesInCommon"],
            "a certificate has a kind of key or signature that is not supported, such as P-521; use RSA, ECDSA on \
             P-256 or P-384, or Ed25519",
        ),
        (&["certificate expired", "CertificateExpired"], "the certificate has expired; renew it, or check the clock"),
        (&["certificate not valid yet"], "the certificate is not valid yet; check the clock"),
        (
            &["CaUsedAsEndEntity"],
            "the certificate is an authority's, as `openssl req -x509` makes by default; make it again with \
             `-addext basicConstraints=critical,CA:FALSE -addext subjectAltName=DNS:HOST`",
        ),
        (
            &["UnsupportedCertVersion"],
            "the certificate is of version 1, as `openssl x509 -req` makes without extensions; sign it again with a \
             subjectAltName",
        ),
        (
            &["certificate not valid for name", "NotValidForName"],
            "the certificate is for another host; its subjectAltName must list the name that is dialled",
        ),
        (
            &["UnknownIssuer", "UnknownCA", "BadSignature", "DecryptError"],
            "the certificate is not signed by an authority that the other side trusts; check the client's --tls-ca, \
             or the server's --tls-client-ca",
        ),
        (
            &["CertificateRequired", "peer sent no certificates"],
            "the server needs a client certificate, and none was sent; give one with --tls-cert and --tls-key",
        ),
        (&["CertificateUnknown", "BadCertificate"], "the other side refused the certificate; its own messages say why"),
        (&["InvalidContentType"], "one side speaks TLS and the other does not; check http:// against https://"),
    ];
    let meaning = MEANINGS.iter().find(|(signs, _)| signs.iter().any(|sign| message.contains(sign)));
    meaning.map(|&(_, meaning)| meaning)
}
