//! Saves page faults where pictures are made and freed many times.

/// glibc hands freed memory back to the system, which makes each picture pay for its pages again,
/// unless it has once freed a larger block than that.
pub fn keep_freed_memory() {
    static FREED: std::sync::Once = std::sync::Once::new();
    FREED.call_once(|| drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20))));
}
