//! One set of colors during a search, with its energy kept up to date move by move.

use seenby_color::Srgb8;

use super::{Aim, Link, Point, Problem, point::Light, problem::Strain};

/// What shortfalls cost at one moment of a search, against a drift of 1.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    pub aim: Aim,
    /// How hard the floors push.
    pub stiffness: f64,
    /// The distance that widened pairs are pushed towards, and how hard.
    pub width: f64,
    pub squeeze: f64,
}

/// Orders finished searches, the best first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Score {
    short: f64,
    cost: f64,
}

pub(super) struct State<'a> {
    problem: &'a Problem,
    prices: Prices,
    pub colors: Vec<Srgb8>,
    pub points: Vec<Vec<Point>>,
    homes: Vec<Point>,
    /// For each node, its links and their other ends.
    links_of: Vec<Vec<(usize, usize)>>,
    drifts: Vec<f64>,
    total_drift: f64,
    node_costs: Vec<f64>,
    link_costs: Vec<f64>,
    new_points: Vec<Point>,
    new_costs: Vec<f64>,
}

impl Prices {
    /// Floors that no saving in drift can outweigh.
    pub fn hard(aim: Aim) -> Self {
        Self { aim, stiffness: 1e6, width: 0.0, squeeze: 0.0 }
    }

    fn floor(&self, short: f64) -> f64 {
        self.stiffness * short * (short + 0.3)
    }

    fn link(&self, link: &Link, strain: Strain) -> f64 {
        if self.aim != Aim::Compromise {
            return self.floor(strain.short) + self.squeeze * strain.overlap;
        }
        // Levels off, so that pairs are cleared or left to a cue, and not all half mended. A pair
        // that passed before is worth several that did not.
        let (worth, reach) =
            (if link.stays_clear.is_some() { 90.0 } else { 30.0 }, 2.0 / self.stiffness.min(20.0));
        worth * (strain.short / (strain.short + reach) + 0.05 * strain.short) + 100.0 * strain.harm
    }

    fn drift(&self, problem: &Problem, total: f64) -> f64 {
        let over = problem.drift_budget.map_or(0.0, |budget| (total - budget).max(0.0));
        match self.aim {
            Aim::Least => total,
            Aim::Widest => self.floor(over / problem.nodes.len() as f64),
            Aim::Compromise => total + 100.0 * self.floor(over),
        }
    }
}

impl Score {
    pub fn of(problem: &Problem, aim: Aim, colors: &[Srgb8]) -> Self {
        let state = State::new(problem, colors, Prices::hard(aim));
        let broken = state.node_costs.iter().chain(&state.link_costs).sum::<f64>();
        let drift = state.prices.drift(problem, state.total_drift);
        match aim {
            Aim::Least => Self { short: broken, cost: drift },
            Aim::Widest => Self {
                short: broken + drift,
                cost: -problem.widths(&state.points).fold(f64::MAX, f64::min),
            },
            Aim::Compromise => Self { short: f64::INFINITY, cost: broken + drift },
        }
    }

    pub fn broken_links(problem: &Problem, colors: &[Srgb8]) -> usize {
        let state = State::new(problem, colors, Prices::hard(Aim::Least));
        state.link_costs.iter().filter(|cost| **cost > 0.0).count()
    }

    /// Whether the shortfalls add up to no more than a dozen pairs being a unit short.
    pub fn is_near_miss(&self) -> bool {
        self.short < 12.0 * Prices::hard(Aim::Least).floor(1.0)
    }

    pub fn is_met(&self) -> bool {
        self.short == 0.0
    }
}

impl<'a> State<'a> {
    pub fn new(problem: &'a Problem, colors: &[Srgb8], prices: Prices) -> Self {
        let mut links_of = vec![Vec::new(); colors.len()];
        for (index, Link { ends: [a, b], .. }) in problem.links.iter().enumerate() {
            links_of[*a].push((index, *b));
            links_of[*b].push((index, *a));
        }
        let mut state = Self {
            problem,
            prices,
            colors: colors.into(),
            points: problem.points(colors),
            homes: problem
                .homes()
                .into_iter()
                .map(|home| Point::plain(&problem.gamut.light(home).into(), problem.drift_metric))
                .collect(),
            links_of,
            drifts: Vec::new(),
            total_drift: 0.0,
            node_costs: Vec::new(),
            link_costs: Vec::new(),
            new_points: Vec::new(),
            new_costs: Vec::new(),
        };
        state.drifts = (0..colors.len()).map(|node| state.drift(node, colors[node])).collect();
        state.reprice(prices);
        state
    }

    pub fn reprice(&mut self, prices: Prices) {
        self.prices = prices;
        self.total_drift = self.drifts.iter().sum();
        self.node_costs = (0..self.colors.len())
            .map(|node| self.node_cost(node, &self.problem.light(node, self.colors[node]).into()))
            .collect();
        let cost = |link: &Link| self.link_cost(link, &self.points[link.ends[0]], link.ends[1]);
        self.link_costs = self.problem.links.iter().map(cost).collect();
    }

    /// Whether a node is at home with nothing pushing on it.
    pub fn is_at_rest(&self, node: usize) -> bool {
        self.problem.nodes[node].weight > 0.0
            && self.drifts[node] == 0.0
            && self.cost_around(node) == 0.0
    }

    /// Moves a node if that adds less than `allowance` to the energy, and says what it added.
    pub fn try_move(&mut self, node: usize, color: Srgb8, allowance: f64) -> Option<f64> {
        let problem = self.problem;
        let own = &problem.nodes[node];
        let opaque = Light::from(problem.gamut.light(color));
        if color == self.colors[node] || color != own.home.color && !own.identity.admits(&opaque) {
            return None;
        }
        let blended = own.ground.map(|_| problem.light(node, color).into());
        let light = blended.as_ref().unwrap_or(&opaque);
        let (drift, node_cost) = (self.drift_to(node, color, &opaque), self.node_cost(node, light));
        let total_drift = self.total_drift + drift - self.drifts[node];
        let mut change = node_cost - self.cost_around(node)
            + self.prices.drift(problem, total_drift)
            - self.prices.drift(problem, self.total_drift);
        if change >= allowance {
            return None;
        }
        self.new_points.clear();
        self.new_points
            .extend(problem.sights.iter().map(|sight| Point::of(light, sight, problem.metric)));
        self.new_costs.clear();
        for rank in 0..self.links_of[node].len() {
            let (link, other) = self.links_of[node][rank];
            let cost = self.link_cost(&problem.links[link], &self.new_points, other);
            change += cost;
            if change >= allowance {
                // The link that refused this move is the likeliest to refuse the next.
                self.links_of[node][..=rank].rotate_right(1);
                return None;
            }
            self.new_costs.push(cost);
        }
        for (&(link, _), &cost) in self.links_of[node].iter().zip(&self.new_costs) {
            self.link_costs[link] = cost;
        }
        std::mem::swap(&mut self.points[node], &mut self.new_points);
        (self.colors[node], self.drifts[node], self.node_costs[node]) = (color, drift, node_cost);
        self.total_drift = total_drift;
        Some(change)
    }

    /// Has two nodes trade colors, on the same terms as [`try_move`](Self::try_move).
    pub fn try_swap(&mut self, a: usize, b: usize, allowance: f64) {
        let (ours, theirs) = (self.colors[a], self.colors[b]);
        let drift = self.drift(a, theirs) + self.drift(b, ours) - self.drifts[a] - self.drifts[b];
        let price = |total| self.prices.drift(self.problem, total);
        if price(self.total_drift + drift) - price(self.total_drift) < allowance
            && let Some(first) = self.try_move(a, theirs, f64::INFINITY)
            && self.try_move(b, ours, allowance - first).is_none()
        {
            self.try_move(a, ours, f64::INFINITY);
        }
    }

    fn cost_around(&self, node: usize) -> f64 {
        self.node_costs[node]
            + self.links_of[node].iter().map(|link| self.link_costs[link.0]).sum::<f64>()
    }

    fn drift(&self, node: usize, color: Srgb8) -> f64 {
        self.drift_to(node, color, &self.problem.gamut.light(color).into())
    }

    fn drift_to(&self, node: usize, color: Srgb8, light: &Light) -> f64 {
        let (problem, own) = (self.problem, &self.problem.nodes[node]);
        if own.weight == 0.0 || color == own.home.color {
            return 0.0;
        }
        let point = Point::plain(light, problem.drift_metric);
        own.weight * self.homes[node].distance(&point, problem.drift_metric)
    }

    fn node_cost(&self, node: usize, light: &Light) -> f64 {
        self.prices.floor(self.problem.nodes[node].short(light))
    }

    fn link_cost(&self, link: &Link, points: &[Point], other: usize) -> f64 {
        self.prices
            .link(link, self.problem.strain(link, points, &self.points[other], self.prices.width))
    }
}
