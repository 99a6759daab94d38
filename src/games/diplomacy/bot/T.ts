export const T = { onGoal: 1, spring: 0.5, home: 1.2, defence: 1, guard: 0.3, prey: 1, neutral: 1.5, crowd: 0.5, guarded: 0.15, slope: 0.1, fade: 0.35, sea: 0.03, ferry: 0.1, quay: 0.03,
 zeal: 1.3, staysOn: 0.85, staysOff: 0.55, lure: 4, cut: 0.3, dislodged: 0.2, dislodge: 0.15, tries: 60, fleets: 1, balance: 0.25, memory: 0.3, samples: 5, trust: 0.7, cands: 8, work: 700, next: 0.1, scen: 16 };
