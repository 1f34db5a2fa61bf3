//! Chooses the sites to rewrite: all that the compiler has not shown to mean the same as they stand.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::rewrites;
use crate::bundle::model::{Crate, CrateId};
use crate::bundle::reach::Plan;
use crate::bundle::rewrite::{Refusal, Rewrite};
use crate::bundle::rustc::diagnostics::Diagnostic;
use crate::bundle::sites::{Site, SiteKind, TemporaryUse};
use crate::bundle::syntax::{Span, SpanSet};
use crate::bundle::verify::{Compiled, Effect, Places};
use crate::common::config::judge::Edition::{self, E2021, E2024};

/// A site, by its crate and its index there.
type SiteId = (CrateId, usize);

pub(super) struct Choices<'a> {
    solution: &'a Crate,
    plan: &'a Plan<'a>,
    /// The bundle's.
    edition: Edition,
    /// The sites that are rewritten by themselves.
    rewritten: BTreeSet<SiteId>,
    /// The old sites whose statements get variables for their temporaries.
    named: BTreeSet<SiteId>,
    /// What looked like a temporary there, and is moved or is a reference.
    moved: FxHashSet<Span>,
    /// The calls of `.into_iter()` on a type parameter: an array there is taken by value in any edition.
    generic: BTreeSet<SiteId>,
}

/// Where a compile in the newest of the editions drops what.
struct Drops {
    releasing: SpanSet,
    running: SpanSet,
}

impl Drops {
    fn at(&self, places: &[Span]) -> Effect {
        match (
            places.iter().any(|it| self.running.meets(*it)),
            places.iter().any(|it| self.releasing.meets(*it)),
        ) {
            (true, _) => Effect::Runs,
            (_, true) => Effect::Releases,
            _ => Effect::Inert,
        }
    }
}

impl<'a> Choices<'a> {
    /// Starts with the `let` chains, which an older edition cannot even parse.
    pub fn new(solution: &'a Crate, plan: &'a Plan<'a>, edition: Edition) -> Self {
        let mut choices = Self {
            solution,
            plan,
            edition,
            rewritten: BTreeSet::new(),
            named: BTreeSet::new(),
            moved: FxHashSet::default(),
            generic: BTreeSet::new(),
        };
        let chains = choices
            .sites()
            .filter(|(_, site)| matches!(site.kind, SiteKind::Condition { is_chain: true, .. }));
        choices.rewritten =
            chains.filter(|(_, site)| choices.crosses(site)).map(|(id, _)| id).collect();
        choices
    }

    /// It grows with each new choice.
    pub fn count(&self) -> usize {
        self.rewritten.len() + self.named.len() + self.moved.len() + self.generic.len()
    }

    /// Whether any site may mean something else in the bundle.
    pub fn is_needed(&self) -> bool {
        let crosses = |(id, site): (SiteId, &Site)| {
            self.crosses(site) || self.newer_outer(id).is_some_and(|(_, it)| self.crosses(it))
        };
        self.sites().any(crosses)
    }

    /// Chooses by `program`, a compile of the text of `places` in an edition as new as any site's.
    pub fn weigh(&mut self, program: &Compiled, places: &Places) {
        let of = |effect: Effect| {
            program
                .drops
                .iter()
                .filter(|drop| drop.1 == effect)
                .flat_map(|drop| places.origins(drop.0))
                .collect()
        };
        let drops = Drops { releasing: of(Effect::Releases), running: of(Effect::Runs) };
        let live: SpanSet =
            program.live.iter().flat_map(|&position| places.origins(position)).collect();
        let mut effects: FxHashMap<SiteId, Effect> = FxHashMap::default();
        for (id, site) in self.sites() {
            // In the newest edition an old site's temporaries end early, and not with the new site around it.
            for id in [id].into_iter().chain(self.newer_outer(id).map(|(outer, _)| outer)) {
                let effect = effects.entry(id).or_default();
                *effect = drops.at(&site.ends).max(*effect);
            }
        }
        for (id, effect) in effects {
            let site = self.site(id);
            if let SiteKind::IntoIter(_) = site.kind {
                let mut calls = program.into_iters.iter().filter(|(at, _)| {
                    places.origins(*at).any(|it| {
                        it.start < site.head.end
                            && site.head.start < it.end
                            && it.source == site.head.source
                    })
                });
                let is_by_value = |edition: Edition, is_array: bool| {
                    edition >= if is_array { E2021 } else { E2024 }
                };
                if calls.any(|&(_, is_array)| {
                    is_by_value(site.edition, is_array) != is_by_value(self.edition, is_array)
                }) {
                    self.rewritten.insert(id);
                }
            } else if self.crosses(site) {
                let variables = drops.at(&site.braces);
                let commutes =
                    variables == Effect::Inert || variables.max(effect) == Effect::Releases;
                let is_unseen =
                    site.is_conditional && !site.ends.iter().any(|end| live.meets(*end));
                match effect {
                    Effect::Inert if is_unseen => self.choose_unseen(id),
                    Effect::Inert => {}
                    _ => self.choose(id, site.is_followed || !commutes),
                }
            }
        }
    }

    /// With no compile to go by, rewrites all that can be rewritten without one. Returns an old
    /// site that cannot.
    pub fn choose_all(&mut self) -> Option<Span> {
        let crossing: Vec<SiteId> =
            self.sites().filter(|(_, site)| self.crosses(site)).map(|(id, _)| id).collect();
        crossing.iter().for_each(|&id| self.choose_unseen(id));
        let is_open = |site: &&Site| {
            site.edition < E2024
                && self.edition == E2024
                && (site.is_followed || !site.braces.is_empty())
        };
        let sites = crossing
            .iter()
            .map(|&id| self.site(id))
            .filter(|site| matches!(site.kind, SiteKind::Tail(_)));
        sites.filter(is_open).map(|site| site.head).next()
    }

    /// Chooses by a borrow error: a temporary may live too long or too briefly, or be no temporary.
    pub fn answer(&mut self, error: &Diagnostic, places: &Places) {
        const BORROW_ERRORS: &str =
            "E0382 E0499 E0502 E0503 E0505 E0506 E0507 E0508 E0509 E0515 E0597 E0713 E0716";
        if error.code() == "E0599" && error.message.contains("`iter`") {
            let marked: SpanSet = error.spans.iter().filter_map(|it| places.of_label(it)).collect();
            let calls = self.rewritten.iter().filter(|&&id| marked.meets(self.site(id).head));
            let calls: Vec<SiteId> = calls.copied().collect();
            self.generic.extend(calls);
        }
        if !BORROW_ERRORS.split(' ').any(|code| code == error.code()) {
            return;
        }
        let labels = error
            .spans
            .iter()
            .filter_map(|label| label.with_calls().find_map(|it| places.of_label(it)));
        let spans: Vec<Span> = labels.collect();
        let is_move = matches!(error.code(), "E0507" | "E0508" | "E0509");
        let statements = self
            .named
            .iter()
            .map(|&id| &self.solution[id.0].sites.statements[self.site(id).statement]);
        let blamed =
            statements.flat_map(|statement| &statement.temporaries).filter_map(|temporary| {
                let is_blamed = |own: &Span| {
                    spans
                        .iter()
                        .any(|span| if is_move { span == own } else { *span == own.after() })
                };
                let may_go = matches!(temporary.usage, TemporaryUse::Whole) || !is_move;
                temporary.span.filter(|own| may_go && is_blamed(own))
            });
        let blamed: Vec<Span> = blamed.collect();
        if !blamed.is_empty() {
            return self.moved.extend(blamed);
        }
        let holds = |site: &Site| {
            let text = match &site.kind {
                SiteKind::Tail(text) => *text,
                SiteKind::Condition { parts, .. } => {
                    parts.as_ref().map(|it| it.keyword.to(it.then.before()))
                }
                _ => None,
            };
            text.is_some_and(|text| spans.iter().any(|span| text.contains(*span)))
        };
        let holders: Vec<(SiteId, &Site)> =
            self.sites().filter(|(_, site)| self.crosses(site) && holds(site)).collect();
        for (id, site) in holders {
            // An old `if let` that is a `match` already may still be the end of a block.
            let outlives =
                site.is_followed || !site.braces.is_empty() || self.rewritten.contains(&id);
            self.choose(id, site.edition == E2024 || outlives);
        }
    }

    /// The refusal of the rewritten site that holds `span`, where the compiler has found an error.
    pub fn blame(&self, span: Span) -> Option<Refusal> {
        let holds = |id: &&SiteId| {
            let site = self.site(**id);
            let statement = &self.solution[id.0].sites.statements[site.statement];
            let named = statement
                .temporaries
                .iter()
                .filter_map(|it| it.span)
                .filter(|_| self.named.contains(id));
            named.chain(site.text()).any(|text| text.contains(span))
        };
        self.allowed(self.site(*self.named.iter().chain(&self.rewritten).find(holds)?), None).err()
    }

    /// The first new closure that captures a part of a variable, if the bundle would capture all.
    pub fn new_closure(&self) -> Option<Span> {
        let is_new = |site: &&Site| {
            matches!(site.kind, SiteKind::Closure { .. })
                && site.edition >= E2021
                && self.edition < E2021
        };
        self.sites().map(|(_, site)| site).find(is_new).map(|site| site.head)
    }

    pub fn rewrites(&self) -> Result<Vec<Rewrite>, Refusal> {
        let mut all = Vec::new();
        let mut statements = FxHashSet::default();
        for &id in &self.named {
            let site = self.site(id);
            if statements.insert((id.0, site.statement)) {
                let statement = &self.solution[id.0].sites.statements[site.statement];
                all.extend(self.allowed(
                    site,
                    rewrites::name_temporaries(statement, &self.moved).or_else(|| {
                        let is_moved = |span: Option<Span>| {
                            span.is_some_and(|span| self.moved.contains(&span))
                        };
                        let temporaries = &statement.temporaries;
                        (!temporaries.is_empty() && temporaries.iter().all(|it| is_moved(it.span)))
                            .then(Vec::new)
                    }),
                )?);
            }
        }
        for &id in self.rewritten.difference(&self.generic) {
            let site = self.site(id);
            let made = match &site.kind {
                SiteKind::Tail(text) => text.map(rewrites::end_temporaries),
                SiteKind::Condition { parts, .. } if site.edition == E2024 => {
                    parts.as_ref().map(rewrites::rescope)
                }
                SiteKind::Condition { .. } if statements.contains(&(id.0, site.statement)) => {
                    continue;
                }
                SiteKind::Condition { parts, .. } => parts.as_ref().and_then(rewrites::as_match),
                SiteKind::Closure { body, variables } => body
                    .zip(variables.as_ref())
                    .map(|(body, names)| rewrites::capture_whole(body, names)),
                SiteKind::IntoIter(_) if site.edition < self.edition => {
                    Some(vec![Rewrite::replace(site.head, "iter")])
                }
                SiteKind::IntoIter(parts) => {
                    parts.map(|(receiver, call)| rewrites::iterate_by_value(receiver, call))
                }
            };
            all.extend(self.allowed(site, made)?);
        }
        Ok(all)
    }

    /// The rewrites of `site`, if there are any and nothing turns its text into a string.
    fn allowed(&self, site: &Site, made: Option<Vec<Rewrite>>) -> Result<Vec<Rewrite>, Refusal> {
        let (what, help) = match site.kind {
            SiteKind::Tail(_) => (
                "drops the temporaries of a block's last expression at another time",
                "bind that expression with `let`, and end the block with its name",
            ),
            SiteKind::Condition { .. } => (
                "drops the temporaries of an `if let` at another time",
                "bind its value with `let` first, or write it as a `match`",
            ),
            SiteKind::Closure { .. } => (
                "makes this closure capture only a part of a variable",
                "start the closure with `let _ = &variable;`",
            ),
            SiteKind::IntoIter(_) => (
                "gives `.into_iter()` another meaning here",
                "write `.iter()`, or `IntoIterator::into_iter(..)`",
            ),
        };
        let (own, other) = (site.edition.year(), self.edition.year());
        let cause = format!(
            "this code is of edition {own}, and the bundle's edition {other} {what}; it cannot be rewritten where it stands"
        );
        made.filter(|_| self.plan.quoted.binary_search(&site.head).is_err())
            .ok_or_else(|| Refusal::new(site.head, cause, help))
    }

    /// Rewrites a site whose drops can be noticed. `outlives` says that it matters whether they come
    /// at its end or at the end of its statement.
    fn choose(&mut self, id: SiteId, outlives: bool) {
        let site = self.site(id);
        let has_else_code = matches!(site.kind, SiteKind::Condition { has_else_code: true, .. });
        match site.kind {
            SiteKind::Closure { .. } if site.edition < E2021 => self.rewritten.insert(id),
            SiteKind::Closure { .. } | SiteKind::IntoIter(_) => false,
            _ if outlives && site.edition < E2024 => self.named.insert(id),
            _ => (outlives || has_else_code) && self.rewritten.insert(id),
        };
    }

    /// Rewrites a site of whose types nothing is known, if its rewrite needs no such knowledge.
    fn choose_unseen(&mut self, id: SiteId) {
        let site = self.site(id);
        self.choose(id, site.edition == E2024 && (site.is_followed || !site.braces.is_empty()));
    }

    fn crosses(&self, site: &Site) -> bool {
        let is_across =
            |boundary: Edition| (site.edition >= boundary) != (self.edition >= boundary);
        match site.kind {
            SiteKind::Tail(_) | SiteKind::Condition { .. } => is_across(E2024),
            SiteKind::Closure { .. } => is_across(E2021),
            SiteKind::IntoIter(_) => is_across(E2021) || is_across(E2024),
        }
    }

    /// The site of 2024 that ends the temporaries of the old site `id`, if a macro has put it in one.
    fn newer_outer(&self, id: SiteId) -> Option<(SiteId, &'a Site)> {
        let own = self.site(id);
        let is_old = own.edition < E2024
            && matches!(own.kind, SiteKind::Tail(_) | SiteKind::Condition { .. });
        let outer = std::iter::successors(own.outer.filter(|_| is_old), |&index| {
            self.site((id.0, index)).outer
        });
        outer
            .map(|index| ((id.0, index), self.site((id.0, index))))
            .find(|(_, site)| site.edition == E2024)
    }

    fn sites(&self) -> impl Iterator<Item = (SiteId, &'a Site)> + use<'a> {
        let solution = self.solution;
        self.plan.sites.iter().map(move |&id| (id, &solution[id.0].sites.all[id.1]))
    }

    fn site(&self, id: SiteId) -> &'a Site {
        &self.solution[id.0].sites.all[id.1]
    }
}
