//! Which method a path names.

use std::sync::LazyLock;

use crate::proto;

const HEALTH: &str = "/grpc.health.v1.Health/";
const REFLECTION: &str = "/grpc.reflection.";

static PREFIX: LazyLock<String> = LazyLock::new(|| format!("/{}/", proto::SERVICE));

/// The methods of the analysis service, and a last one that stands for every other name.
pub(super) static METHODS: LazyLock<Vec<Method>> = LazyLock::new(|| {
    let all = proto::METHODS.iter().map(|&(name, streams)| (name, Some(streams))).chain([("unknown", None)]);
    all.enumerate().map(|(index, (name, streams))| Method { index, name, streams }).collect()
});

pub(super) struct Method {
    /// Its place in [`METHODS`].
    pub index: usize,
    pub name: &'static str,
    streams: Option<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Route {
    Analysis(&'static Method),
    HealthCheck,
    HealthList,
    HealthWatch,
    Reflection,
    Unknown,
}

impl Route {
    pub(super) fn of(path: &str) -> Self {
        if let Some(name) = path.strip_prefix(PREFIX.as_str()) {
            let known = METHODS.iter().find(|method| method.name == name);
            return known.or(METHODS.last()).map_or(Self::Unknown, Self::Analysis);
        }
        match path.strip_prefix(HEALTH) {
            Some("Check") => Self::HealthCheck,
            Some("List") => Self::HealthList,
            Some("Watch") => Self::HealthWatch,
            _ if path.starts_with(REFLECTION) => Self::Reflection,
            _ => Self::Unknown,
        }
    }

    /// No analysis method has side effects, so each unary one may be called with Connect's GET.
    pub(super) fn takes_get(self) -> bool {
        matches!(self, Self::Analysis(Method { streams: Some(false), .. }))
    }

    /// Whether the method answers with a stream, if there is such a method.
    pub(super) fn streams(self) -> Option<bool> {
        match self {
            Self::Analysis(method) => method.streams,
            Self::HealthCheck | Self::HealthList => Some(false),
            Self::HealthWatch | Self::Reflection => Some(true),
            Self::Unknown => None,
        }
    }
}
