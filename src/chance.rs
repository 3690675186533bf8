//! Seeded chance. Every draw is named by what it is for, so adding one never shifts another.

/// A number that depends on the seed and the labels alone.
pub fn rank(seed: u64, labels: &[&str]) -> u64 {
    let mut hasher = blake3::Hasher::new();
    hasher.update(&seed.to_le_bytes());
    for label in labels {
        hasher.update(label.as_bytes()).update(&[0xff]);
    }
    let mut bytes = [0; 8];
    hasher.finalize_xof().fill(&mut bytes);
    u64::from_le_bytes(bytes)
}

/// A stream of draws that depends on the seed and the labels alone.
pub fn rng(seed: u64, labels: &[&str]) -> fastrand::Rng {
    fastrand::Rng::with_seed(rank(seed, labels))
}

/// One of `items`, the same on 32-bit and 64-bit machines.
pub fn pick<'a, T>(rng: &mut fastrand::Rng, items: &'a [T]) -> Option<&'a T> {
    items.get(rng.u64(..items.len().max(1) as u64) as usize)
}
