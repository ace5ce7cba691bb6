//! The regular places at which a board's digits stand, and how they are fitted to points.

use super::pixels::Point;

/// A place on the lattice. Columns and rows count from wherever its search began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Site {
    pub row: i32,
    pub column: i32,
}

/// How freely a fit may depart from upright rows and columns.
#[derive(Clone, Copy)]
pub(crate) enum View {
    Upright,
    /// Turned and in perspective, as in a photo.
    Tilted,
}

const TERMS: usize = 8;
const IDENTITY: [f32; TERMS] = [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0];

/// A homography from columns and rows to multiples of `unit` away from `origin`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    origin: Point,
    unit: Point,
    /// The homography's matrix by rows, without its final 1.
    terms: [f32; TERMS],
}

impl Lattice {
    pub fn upright(origin: Point, pitch: Point) -> Self {
        Self {
            origin,
            unit: pitch,
            terms: IDENTITY,
        }
    }

    /// The width and height of a cell near the origin.
    pub fn pitch(&self) -> Point {
        Point {
            x: self.unit.x * self.terms[0],
            y: self.unit.y * self.terms[4],
        }
    }

    pub fn point(&self, column: f32, row: f32) -> Point {
        let [a, b, c, d, e, f, g, h] = self.terms;
        let depth = g * column + h * row + 1.0;
        Point {
            x: self.origin.x + self.unit.x * (a * column + b * row + c) / depth,
            y: self.origin.y + self.unit.y * (d * column + e * row + f) / depth,
        }
    }

    /// The point that lies so many cells to the right of and below a site.
    pub fn beside(&self, site: Site, right: f32, down: f32) -> Point {
        self.point(site.column as f32 + right, site.row as f32 + down)
    }

    /// The site nearest to a point, and how far the point is from it, in cells.
    pub fn nearest(&self, point: Point) -> (Site, Point) {
        let Point { x, y } = self.in_units(point);
        let [a, b, c, d, e, f, g, h] = self.terms;
        let (a, b, c) = (a - g * x, b - h * x, x - c);
        let (d, e, f) = (d - g * y, e - h * y, y - f);
        let determinant = a * e - b * d;
        let (column, row) = ((c * e - b * f) / determinant, (a * f - c * d) / determinant);
        // An `i16` leaves room to count on from the furthest site.
        let site = Site {
            row: (row.round() as i16).into(),
            column: (column.round() as i16).into(),
        };
        let offset = Point {
            x: column - site.column as f32,
            y: row - site.row as f32,
        };
        (site, offset)
    }

    /// The least-squares fit, drawn towards the first guess where the points say little.
    pub fn fitted(&self, points: impl Iterator<Item = (Site, Point)>, view: View) -> Self {
        let (turn, depth) = match view {
            View::Upright => (1e9, 1e12),
            View::Tilted => (0.5, 30.0),
        };
        let stiffness = [0.05, turn, 1e-3, turn, 0.05, 1e-3, depth, depth];
        let mut equations = [[0.0; TERMS + 1]; TERMS];
        for (term, equation) in equations.iter_mut().enumerate() {
            equation[term] = stiffness[term];
            equation[TERMS] = stiffness[term] * f64::from(IDENTITY[term]);
        }
        for (site, point) in points {
            let (column, row) = (f64::from(site.column), f64::from(site.row));
            let Point { x, y } = self.in_units(point);
            let (x, y) = (f64::from(x), f64::from(y));
            for sample in [
                [column, row, 1.0, 0.0, 0.0, 0.0, -column * x, -row * x, x],
                [0.0, 0.0, 0.0, column, row, 1.0, -column * y, -row * y, y],
            ] {
                for (equation, factor) in equations.iter_mut().zip(sample) {
                    add_scaled(equation, sample, factor);
                }
            }
        }
        Self {
            terms: solve(equations),
            ..*self
        }
    }

    fn in_units(&self, point: Point) -> Point {
        Point {
            x: (point.x - self.origin.x) / self.unit.x,
            y: (point.y - self.origin.y) / self.unit.y,
        }
    }
}

type Equation = [f64; TERMS + 1];

fn add_scaled(equation: &mut Equation, other: Equation, factor: f64) {
    for (value, other) in equation.iter_mut().zip(other) {
        *value += other * factor;
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut equations: [Equation; TERMS]) -> [f32; TERMS] {
    for term in 0..TERMS {
        let pivot = equations[term].map(|value| value / equations[term][term]);
        for equation in &mut equations {
            add_scaled(equation, pivot, -equation[term]);
        }
        equations[term] = pivot;
    }
    equations.map(|equation| equation[TERMS] as f32)
}
