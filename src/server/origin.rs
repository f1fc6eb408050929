//! The site that a browser says a request comes from.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use http::Uri;
use http::uri::Authority;

/// A scheme, a host and a port, in the one form in which equal origins compare equal.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin {
    scheme: String,
    host: String,
    port: Option<u16>,
}

impl Origin {
    fn new(scheme: &str, authority: &Authority) -> Option<Self> {
        let (scheme, host) = (scheme.to_ascii_lowercase(), authority.host());
        let default_port = match &*scheme {
            "http" => Some(80),
            "https" => Some(443),
            _ => None,
        };
        let has_sound_port = authority.port().is_some() || authority.as_str() == host;
        let is_plain = has_sound_port && !host.is_empty() && !authority.as_str().contains(['@', '*']);
        let port = authority.port_u16().filter(|&port| Some(port) != default_port);
        is_plain.then(|| Self { scheme, host: host.to_ascii_lowercase(), port })
    }

    /// Whether a `Host` header names this origin. The scheme is not compared, as a proxy may have ended TLS.
    pub(super) fn is_host(&self, host: &str) -> bool {
        host.parse().ok().and_then(|host| Self::new(&self.scheme, &host)).as_ref() == Some(self)
    }

    /// Whether whoever owns the host's name could point it at any address.
    pub(super) fn is_looked_up_in_dns(&self) -> bool {
        let is_address = self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        !is_address && self.host != "localhost" && !self.host.ends_with(".localhost")
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri = text.parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
        uri.and_then(|uri| Self::new(uri.scheme_str()?, uri.authority()?))
            .ok_or("give one site's scheme, host and port, such as https://example.com or http://localhost:5173")
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme, self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}
