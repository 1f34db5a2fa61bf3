//! Chooses the sites to rewrite, by what the compiler shows of them.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::rewrites;
use crate::bundle::model::{Crate, CrateId};
use crate::bundle::program::Effect;
use crate::bundle::reach::Plan;
use crate::bundle::rewrite::{Refusal, Rewrite};
use crate::bundle::rustc::diagnostics::Diagnostic;
use crate::bundle::sites::{Site, SiteKind, TemporaryUse};
use crate::bundle::syntax::{Span, SpanSet};
use crate::bundle::verify::Places;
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
    /// The sites whose rewrites do not compile.
    taken_back: BTreeSet<SiteId>,
}

/// Where the reference program and the bundle have code, and what they do there.
#[derive(Default)]
pub(super) struct Observations {
    pub live: SpanSet,
    pub releasing: SpanSet,
    pub running: SpanSet,
    /// The calls that iterate over an array or a boxed slice by value, in each of the two.
    pub by_value: [SpanSet; 2],
}

impl Observations {
    fn at(&self, places: &[Span]) -> Effect {
        match (
            places.iter().any(|it| self.running.meets(*it)),
            places.iter().any(|it| self.releasing.meets(*it)),
        ) {
            (true, _) => Effect::Runs,
            (_, true) => Effect::Releases,
            _ => Effect::Frees,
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
            taken_back: BTreeSet::new(),
        };
        let chains = choices
            .sites()
            .filter(|(_, site)| matches!(site.kind, SiteKind::Condition { is_chain: true, .. }));
        choices.rewritten =
            chains.filter(|(_, site)| choices.crosses(site)).map(|(id, _)| id).collect();
        choices
    }

    /// The choices that the same code needs just to compile in the older `edition`.
    pub fn for_older(&self, edition: Edition) -> Self {
        let mut older = Self::new(self.solution, self.plan, edition);
        older.rewritten.extend(self.rewritten.difference(&self.taken_back).filter(|&&id| {
            matches!(self.site(id).kind, SiteKind::IntoIter(_)) && self.site(id).edition < edition
        }));
        older
    }

    /// It grows with each new choice.
    pub fn count(&self) -> usize {
        self.rewritten.len() + self.named.len() + self.moved.len() + self.taken_back.len()
    }

    /// Whether any site may mean something else in the bundle.
    pub fn is_needed(&self) -> bool {
        let crosses = |(id, site): (SiteId, &Site)| {
            self.crosses(site) || self.newer_outer(id).is_some_and(|(_, it)| self.crosses(it))
        };
        self.sites().any(crosses)
    }

    /// Chooses the sites at which a drop can be noticed, or `into_iter` means something else.
    pub fn weigh(&mut self, drops: &Observations) {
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
                if drops.by_value[0].meets(site.head) != drops.by_value[1].meets(site.head) {
                    self.rewritten.insert(id);
                }
            } else if self.crosses(site) && effect > Effect::Frees {
                let variables = drops.at(&site.braces);
                let commutes =
                    variables == Effect::Frees || variables.max(effect) == Effect::Releases;
                self.choose(id, site.is_followed || !commutes);
            }
        }
    }

    /// Chooses each site in `function`, which is not the same in the bundle.
    pub fn choose_within(&mut self, function: &SpanSet) {
        let is_within =
            |site: &Site| site.ends.iter().chain([&site.head]).any(|it| function.meets(*it));
        let within = self.sites().filter(|(_, site)| self.crosses(site) && is_within(site));
        Vec::from_iter(within).into_iter().for_each(|(id, _)| self.choose(id, true));
    }

    /// Chooses the old call of `into_iter` at `name`, which a lint says takes a reference.
    pub fn choose_iteration(&mut self, name: Span) {
        let is_it = |site: &Site| {
            matches!(site.kind, SiteKind::IntoIter(_))
                && site.edition < self.edition
                && site.head.contains(name)
        };
        self.rewritten.extend(Vec::from_iter(self.sites().filter(|it| is_it(it.1)).map(|it| it.0)));
    }

    /// Chooses the sites that the comparison cannot see, if their rewrites need no knowledge of types.
    pub fn choose_unseen(&mut self, is_unseen: impl Fn(&Site) -> bool) {
        let unseen = self.sites().filter(|(_, site)| self.crosses(site) && is_unseen(site));
        for (id, site) in Vec::from_iter(unseen) {
            self.choose(id, site.edition == E2024 && (site.is_followed || !site.braces.is_empty()));
        }
    }

    /// Chooses by a borrow error: a temporary may live too long or too briefly, or be no temporary.
    pub fn answer(&mut self, error: &Diagnostic, places: &Places) {
        if let Some(span) = places.of_diagnostic(error).filter(|_| error.code() == "E0700") {
            let is_around = |site: &Site| match site.kind {
                SiteKind::Opaque(function, _) => function.contains(span),
                _ => false,
            };
            self.rewritten.extend(Vec::from_iter(
                self.sites().filter(|(_, site)| is_around(site)).map(|(id, _)| id),
            ));
        }
        if !error.is_about_borrowing() || error.code().is_empty() {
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

    /// Leaves the rewritten site that holds `span` as it was, for the compiler has found an error there.
    pub fn take_back(&mut self, span: Span) {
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
        let is_optional = |id: &&SiteId| {
            !matches!(self.site(**id).kind, SiteKind::Condition { is_chain: true, .. })
                && !self.site(**id).is_conditional
        };
        let blamed = self.named.union(&self.rewritten).filter(is_optional).filter(holds);
        self.taken_back.extend(Vec::from_iter(blamed.copied()));
    }

    pub fn rewrites(&self) -> Result<Vec<Rewrite>, Refusal> {
        let mut all = Vec::new();
        let mut statements = FxHashSet::default();
        for &id in self.named.difference(&self.taken_back) {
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
        for &id in self.rewritten.difference(&self.taken_back) {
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
                SiteKind::Opaque(_, rewrites) => Some(rewrites.clone()),
                SiteKind::IntoIter(parts) if site.edition < self.edition => {
                    parts.map(|(receiver, _)| rewrites::iterate_by_reference(receiver))
                }
                SiteKind::IntoIter(parts) => {
                    parts.map(|(receiver, call)| rewrites::iterate_by_value(receiver, call))
                }
            };
            all.extend(self.allowed(site, made)?);
        }
        Ok(all)
    }

    /// The rewrites of `site`, if there are any and nothing turns its text into a string. Without them
    /// the comparison decides, unless this machine may not compile the site.
    fn allowed(&self, site: &Site, made: Option<Vec<Rewrite>>) -> Result<Vec<Rewrite>, Refusal> {
        let made = made.filter(|_| self.plan.quoted.binary_search(&site.head).is_err());
        made.or((!site.is_conditional).then(Vec::new)).ok_or_else(|| {
            let (own, other) = (site.edition.year(), self.edition.year());
            let cause = format!(
                "this code is of edition {own}, may mean something else in the bundle's \
                 edition {other}, and cannot be rewritten where it stands"
            );
            Refusal::new(site.head, cause, "bind its values with `let`, outside any macro")
        })
    }

    /// Rewrites a site whose drops can be noticed. `outlives` says that it matters whether they come
    /// at its end or at the end of its statement.
    fn choose(&mut self, id: SiteId, outlives: bool) {
        let site = self.site(id);
        let has_else_code = matches!(site.kind, SiteKind::Condition { has_else_code: true, .. });
        match site.kind {
            SiteKind::Closure { .. } if site.edition < E2021 => self.rewritten.insert(id),
            SiteKind::Closure { .. } | SiteKind::IntoIter(_) | SiteKind::Opaque(..) => false,
            _ if outlives && site.edition < E2024 => self.named.insert(id),
            _ => (outlives || has_else_code) && self.rewritten.insert(id),
        };
    }

    fn crosses(&self, site: &Site) -> bool {
        let is_across =
            |boundary: Edition| (site.edition >= boundary) != (self.edition >= boundary);
        match site.kind {
            SiteKind::Tail(_) | SiteKind::Condition { .. } | SiteKind::Opaque(..) => {
                is_across(E2024)
            }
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
