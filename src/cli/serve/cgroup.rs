//! The memory limit that a container or a systemd unit has put on this process.

use std::fs::read_to_string;
use std::path::Path;

/// The limit in bytes, or `None` if there is no limit or the system is not Linux. The kernel kills a process that
/// passes it, so the default memory budget stays below it.
pub(super) fn memory_limit() -> Option<u64> {
    lowest_limit(&read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

/// The lowest limit of the process's groups and all their ancestors. In a container the mount's root is the container's
/// own group, and the rest of the path may not exist.
fn lowest_limit(memberships: &str, mount: &Path) -> Option<u64> {
    let limits = memberships.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let limit = |group: &Path| read_to_string(root.join(group).join(file)).ok()?.trim().parse().ok();
        Path::new(group.trim_start_matches('/')).ancestors().filter_map(limit).min()
    });
    limits.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_limit_on_the_way_to_the_root_holds_in_both_versions() {
        let mount = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("pods/memory.max", "500\n"),
            ("pods/ours/memory.max", "max\n"),
            ("pods/ours/inner/memory.max", "700\n"),
            ("free/memory.max", "max\n"),
            ("memory/memory.limit_in_bytes", "300\n"),
        ] {
            let path = mount.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, limit).unwrap();
        }
        let limit = |memberships| lowest_limit(memberships, mount.path());
        assert_eq!(limit("0::/pods/ours/inner\n"), Some(500));
        assert_eq!(limit("0::/free\n"), None);
        assert_eq!(limit("5:cpu,cpuacct:/pods\n4:memory:/docker/hidden\n"), Some(300));
    }
}
