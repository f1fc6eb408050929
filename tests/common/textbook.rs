//! The well-known algorithms: references for the tests on rows too long for brute force, and
//! baselines for the benchmarks. Each returns the value of the whole row.

pub mod ends;
pub mod house;

pub fn prefix_sums(values: &[i64]) -> Vec<i64> {
    let mut prefix = Vec::with_capacity(values.len() + 1);
    let mut sum = 0;
    prefix.push(0);
    prefix.extend(values.iter().map(|value| {
        sum += value;
        sum
    }));
    prefix
}

/// The O(n²) table for non-negative rows: a moving balance point, and running maxima over each
/// start's prefixes and each end's suffixes. Only the suffixes need a table.
pub fn split_row(values: &[i64]) -> i64 {
    let (len, prefix) = (values.len(), prefix_sums(values));
    let slot = |start: usize, end: usize| start * (2 * len - start + 1) / 2 + end - start - 1;
    let (mut prefixes, mut suffixes) = (vec![0; len + 1], vec![0; len * (len + 1) / 2]);
    let mut value = 0;
    for start in (0..len).rev() {
        // The last cut that may keep the left, and the first that may keep the right.
        let (mut left, mut right) = (start, start + 1);
        prefixes[start] = 0;
        for end in start + 1..=len {
            let balance = prefix[start] + prefix[end];
            while left + 1 < end && 2 * prefix[left + 1] <= balance {
                left += 1;
            }
            while 2 * prefix[right] < balance {
                right += 1;
            }
            value = prefixes[left].max(if right < end { suffixes[slot(right, end)] } else { 0 });
            let worth = prefix[end] - prefix[start] + value;
            prefixes[end] = prefixes[end - 1].max(worth);
            suffixes[slot(start, end)] = worth.max(if start + 1 < end { suffixes[slot(start + 1, end)] } else { 0 });
        }
    }
    value
}

/// O(n · max_take), with an array of nets.
pub fn take_left(values: &[i64], max_take: usize) -> i64 {
    let mut nets = vec![0; values.len() + 1];
    for start in (0..values.len()).rev() {
        let (mut taken, mut best) = (0, i64::MIN);
        for (value, net) in values[start..].iter().zip(&nets[start + 1..]).take(max_take) {
            taken += value;
            best = best.max(taken - net);
        }
        nets[start] = best;
    }
    nets[0]
}

/// O(n), over an array of prefix sums. Needs two stones.
pub fn merge_left(values: &[i64]) -> i64 {
    let prefix = prefix_sums(values);
    prefix[2..values.len()].iter().rev().fold(prefix[values.len()], |net, gain| net.max(gain - net))
}

/// The O(n²) table, one row of it at a time.
pub fn take_ends(values: &[i64]) -> i64 {
    let mut nets = vec![0; values.len()];
    let mut net = 0;
    for (start, &first) in values.iter().enumerate().rev() {
        net = 0;
        for (without_first, last) in nets[start..].iter_mut().zip(&values[start..]) {
            net = (first - *without_first).max(last - net);
            *without_first = net;
        }
    }
    net
}

/// The O(n²) table, one row of it at a time.
pub fn trim_ends(values: &[i64]) -> i64 {
    let mut nets = vec![0; values.len()];
    let mut net = 0;
    for (start, &first) in values.iter().enumerate().rev() {
        let mut sum = first;
        net = 0;
        for (without_first, last) in nets[start + 1..].iter_mut().zip(&values[start + 1..]) {
            net = (sum + last - first - *without_first).max(sum - net);
            sum += last;
            *without_first = net;
        }
    }
    net
}

/// The O(n³) recurrence, over only the values of M that can occur at each start.
pub fn take_growing(values: &[i64]) -> i64 {
    let (len, prefix) = (values.len(), prefix_sums(values));
    let width = len / 2 + 2;
    let mut nets = vec![0; (len + 1) * width];
    for start in (0..len).rev() {
        for m in 1..=start / 2 + 1 {
            let takes = 1..=(2 * m).min(len - start);
            let worth = |x: usize| prefix[start + x] - prefix[start] - nets[(start + x) * width + m.max(x)];
            nets[start * width + m] = takes.map(worth).max().unwrap_or(0);
        }
    }
    nets[1]
}
