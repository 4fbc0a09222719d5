//! Rotations, as unit quaternions.

use std::f32::consts::PI;
use std::ops::{Add, Mul};

use super::lanes::Lanes;
use super::{Real, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// The series of sin(x) / x and of cos(x), in powers of x². Both are good to about 1e-6 up to 100 degrees.
const SINE: [f32; 6] = [1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0];
const COSINE: [f32; 6] = [1.0, -0.5, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_700_000.0];

/// Half an angle, in radians. The whole is limited to ±200 degrees.
#[inline(always)]
fn half_angle(degrees: f32) -> f32 {
    degrees.within(-200.0, 200.0).snap(1e-6) * (PI / 360.0)
}

/// Sums a series in each lane, for that lane's x.
#[inline(always)]
fn series(x: Lanes, [a, b, c, d]: [[f32; 6]; 4]) -> Lanes {
    let term = |power: usize| Lanes([a[power], b[power], c[power], d[power]]);
    let square = x * x;
    let fourth = square * square;
    // The even and the odd terms are two chains, which a CPU works on side by side.
    let even = term(0) + fourth * (term(2) + fourth * term(4));
    let odd = term(1) + fourth * (term(3) + fourth * term(5));
    even + odd * square
}

impl Quat {
    pub const IDENTITY: Self = Self::new(0.0, 0.0, 0.0, 1.0);
    /// No rotation at all: the start of a weighted sum.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0, 0.0);

    #[inline(always)]
    pub const fn new(x: f32, y: f32, z: f32, w: f32) -> Self {
        Self { x, y, z, w }
    }

    #[inline(always)]
    pub fn from_parts(vector: Vec3, w: f32) -> Self {
        Self::new(vector.x, vector.y, vector.z, w)
    }

    #[inline(always)]
    fn lanes(self) -> Lanes {
        Lanes([self.x, self.y, self.z, self.w])
    }

    #[inline(always)]
    fn from_lanes(Lanes([x, y, z, w]): Lanes) -> Self {
        Self::new(x, y, z, w)
    }

    /// A turn of up to 200 degrees about a unit axis.
    #[inline(always)]
    pub fn about(axis: Vec3, degrees: f32) -> Self {
        let half = half_angle(degrees);
        let sums = series(Lanes::all(half), [SINE, SINE, SINE, COSINE]);
        Self::from_lanes(Self::from_parts(axis * half, 1.0).lanes() * sums)
    }

    /// A roll about z, then a pitch about x, then a yaw about y. `degrees` holds pitch, yaw and roll.
    #[inline]
    pub fn from_angles(degrees: Vec3) -> Self {
        let halves = Lanes([half_angle(degrees.x), half_angle(degrees.y), half_angle(degrees.z), 0.0]);
        let Lanes([sx, sy, sz, _]) = halves * series(halves, [SINE; 4]);
        let Lanes([cx, cy, cz, _]) = series(halves, [COSINE; 4]);
        let unrolled = Lanes([cy, sy, sy, cy]) * Lanes([sx, cx, sx, cx]) * Lanes([1.0, 1.0, -1.0, 1.0]);
        let roll = Lanes::all(sz) * Lanes([1.0, -1.0, 1.0, -1.0]);
        Self::from_lanes(unrolled * Lanes::all(cz) + unrolled.pick([1, 0, 3, 2]) * roll)
    }

    /// The shortest turn from one direction to another, of any moderate lengths. Opposite or zero
    /// vectors give no turn.
    #[inline]
    pub fn between(from: Vec3, to: Vec3) -> Self {
        let axis = Lanes::from(from).cross(to.into()).vector();
        Self::from_parts(axis, (from.dot(from) * to.dot(to)).sqrt() + from.dot(to)).normalized()
    }

    /// The rotation that takes y to `up`, and z as near to `forward` as it then can. None if they are in line.
    pub fn from_axes(up: Vec3, forward: Vec3) -> Option<Self> {
        let y = up.direction()?;
        let x = Some(y.cross(forward.direction()?)).filter(|side| side.length() > 1e-3)?.direction()?;
        let z = x.cross(y);
        // Each of these is the answer times one of its own components. The longest is the most precise.
        let multiples = [
            Self::new(1.0 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y),
            Self::new(x.y + y.x, 1.0 - x.x + y.y - z.z, y.z + z.y, z.x - x.z),
            Self::new(x.z + z.x, y.z + z.y, 1.0 - x.x - y.y + z.z, x.y - y.x),
            Self::new(y.z - z.y, z.x - x.z, x.y - y.x, 1.0 + x.x + y.y + z.z),
        ];
        multiples.into_iter().max_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b))).map(Self::normalized)
    }

    #[inline(always)]
    pub fn vector(self) -> Vec3 {
        Vec3::new(self.x, self.y, self.z)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        (self.lanes() * other.lanes()).sum().0[0]
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self::from_lanes(self.lanes() * Lanes([-1.0, -1.0, -1.0, 1.0]))
    }

    #[inline(always)]
    pub fn scaled(self, factor: f32) -> Self {
        Self::from_lanes(self.lanes() * Lanes::all(factor))
    }

    /// Of length 1. One too short to have a direction gives no turn.
    #[inline(always)]
    pub fn normalized(self) -> Self {
        let square = self.dot(self);
        Self::from_lanes(if square > 1e-24 {
            self.lanes() / Lanes::all(square.sqrt())
        } else {
            Self::IDENTITY.lanes()
        })
    }

    /// [`Self::normalized`], with no root or division if only rounding has moved the length from 1.
    #[inline(always)]
    pub fn renormalized(self) -> Self {
        let square = self.dot(self);
        if (square - 1.0).abs() < 1e-3 { self.scaled(1.5 - 0.5 * square) } else { self.normalized() }
    }

    /// The same rotation, with the sign that lies nearer to `other`.
    #[inline(always)]
    pub fn nearest_to(self, other: Self) -> Self {
        self.scaled(1.0_f32.copysign(self.dot(other)))
    }

    /// A share of the way to `other`, with the signs as they are.
    #[inline(always)]
    pub fn blend(self, other: Self, share: f32) -> Self {
        Self::from_lanes(self.lanes() + (other.lanes() - self.lanes()) * Lanes::all(share)).normalized()
    }

    /// About this share of the turn, the short way round.
    #[inline(always)]
    pub fn share(self, share: f32) -> Self {
        Self::IDENTITY.blend(self.nearest_to(Self::IDENTITY), share)
    }

    /// [`Self::share`] with its angle in proportion: up to a quarter turn, it is off by under a tenth of a degree.
    #[inline(always)]
    pub fn even_share(self, share: f32) -> Self {
        let lag = (1.0 - self.w.abs()) / 3.0;
        self.share(share + lag * share * (1.0 - share) * (1.0 - 2.0 * share))
    }

    /// This turn, whose axis is given in the axes of `frame`, as seen from outside that frame.
    #[inline(always)]
    pub fn seen_outside(self, frame: Self) -> Self {
        Self::from_lanes(frame.turn(self.lanes()))
    }

    /// Turns the vector in the first three lanes, and keeps the last.
    #[inline(always)]
    fn turn(self, vector: Lanes) -> Lanes {
        let own = self.lanes();
        let twice = (own + own).cross(vector);
        vector + twice * own.pick([3; 4]) + own.cross(twice)
    }

    /// The mirror image across the plane x = 0 if `side` is −1, and itself if it is 1.
    #[inline(always)]
    pub fn on_side(self, side: f32) -> Self {
        Self::new(self.x, self.y * side, self.z * side, self.w)
    }

    /// Where it takes the y axis.
    #[inline(always)]
    pub fn up(self) -> Vec3 {
        let Self { x, y, z, w } = self;
        Vec3::new(2.0 * (x * y - w * z), 1.0 - 2.0 * (x * x + z * z), 2.0 * (y * z + w * x))
    }

    /// Where it takes the z axis.
    #[inline(always)]
    pub fn forward(self) -> Vec3 {
        let Self { x, y, z, w } = self;
        Vec3::new(2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y))
    }
}

/// The sum of each coordinate, for a weighted blend.
impl Add for Quat {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_lanes(self.lanes() + other.lanes())
    }
}

/// The turn on the right, and then the one on the left.
impl Mul for Quat {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // x is (a.w b.x + a.x b.w) + (a.y b.z − a.z b.y), and y and z are alike.
        // w is (a.w b.w − a.x b.x) + (−a.y b.y − a.z b.z).
        let (a, b, signs) = (self.lanes(), other.lanes(), Lanes([1.0, 1.0, 1.0, -1.0]));
        let straight = a.pick([3; 4]) * b + a.pick([0, 1, 2, 0]) * b.pick([3, 3, 3, 0]) * signs;
        let crossed =
            a.pick([1, 2, 0, 1]) * b.pick([2, 0, 1, 1]) * signs - a.pick([2, 0, 1, 2]) * b.pick([1, 2, 0, 2]);
        Self::from_lanes(straight + crossed)
    }
}

impl Mul<Vec3> for Quat {
    type Output = Vec3;
    #[inline(always)]
    fn mul(self, vector: Vec3) -> Vec3 {
        self.turn(vector.into()).vector()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_about_an_axis_has_its_angle() {
        for degrees in -200..=200 {
            let (sine, cosine) = (degrees as f32).to_radians().sin_cos();
            let turned = Quat::about(Vec3::Y, degrees as f32).forward();
            assert!((turned - Vec3::new(sine, 0.0, cosine)).length() < 1e-5, "{degrees}");
        }
    }

    #[test]
    fn a_product_and_a_turned_vector_have_the_bits_of_plain_arithmetic() {
        for step in 0..200 {
            let vector = Vec3::new(1.7, -0.9, 0.4) * (step as f32 - 99.5);
            let (a, b) = (Quat::from_angles(vector), Quat::about(Vec3::new(0.6, 0.0, 0.8), step as f32));
            let product = Quat::new(
                (a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
                (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
                (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
                (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z),
            );
            let twice = a.vector().cross(vector) * 2.0;
            assert_eq!(a * b, product);
            assert_eq!(a * vector, vector + twice * a.w + a.vector().cross(twice));
            assert_eq!(a.dot(b), (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w));
        }
    }

    #[test]
    fn renormalizing_gives_a_length_of_one() {
        for length in [0.0, 0.8, 0.9996, 1.0, 1.0004, 30.0] {
            let turn = Quat::from_angles(Vec3::new(20.0, 170.0, -50.0)).scaled(length).renormalized();
            assert!((turn.dot(turn) - 1.0).abs() < 1e-6, "{length}");
        }
    }

    #[test]
    fn angles_apply_roll_then_pitch_then_yaw_and_axes_give_them_back() {
        for degrees in
            [Vec3::new(20.0, 170.0, -50.0), Vec3::new(-175.0, 3.0, 9.0), Vec3::new(0.0, 0.0, 180.0)]
        {
            let turn = Quat::from_angles(degrees);
            let stepwise = Quat::about(Vec3::Y, degrees.y)
                * Quat::about(Vec3::X, degrees.x)
                * Quat::about(Vec3::Z, degrees.z);
            assert!(turn.dot(stepwise) > 0.99999);
            let rebuilt = Quat::from_axes(turn * Vec3::Y, turn.forward() + turn.up() * 0.5);
            assert!(rebuilt.is_some_and(|rebuilt| rebuilt.dot(turn).abs() > 0.99999));
        }
    }
}
