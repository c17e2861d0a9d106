"""The styles of a review's page."""

STYLE = """
:root {
  color-scheme: light dark;
  --page: #f7f5f0; --card: #fff; --ink: #1f2733; --faint: #5d6675; --rule: #dedad0;
  --mistake: #a35c00; --blunder: #c0262d; --better: #1b7342; --chosen: #fff2c9;
  --seat-0: #1f66c9; --seat-1: #0d8a7a; --seat-2: #8a46c2; --seat-3: #4d5563;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14181f; --card: #1d232d; --ink: #e7eaf0; --faint: #9ba5b5; --rule: #343d4b;
    --mistake: #f0b04a; --blunder: #ff7b7b; --better: #6fd39a; --chosen: #413a1e;
    --seat-0: #6aa9ff; --seat-1: #3fcdb8; --seat-2: #c79bf2; --seat-3: #c3c9d4;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: anywhere;
  background: var(--page); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif;
}
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
h3, p { margin: 0 0 .6rem; font-size: 1rem; }
a { color: inherit; }
.note, th, dt { color: var(--faint); }
.note { font-size: .9rem; }
.card { background: var(--card); border: 1px solid var(--rule); border-radius: .7rem; }
.card { padding: .8rem 1rem; margin-bottom: .8rem; overflow-x: auto; }
.mistake { color: var(--mistake); fill: var(--mistake); }
.blunder { color: var(--blunder); fill: var(--blunder); }
.better { color: var(--better); }
:target { background: var(--chosen); scroll-margin-top: 30vh; }

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; text-align: right; overflow-wrap: normal; }
th { font-size: .85rem; font-weight: 600; }
td { border-top: 1px solid var(--rule); }
tr > :first-child, .moves tr > :nth-child(-n + 4) { text-align: left; }
.moves { font-size: .9rem; min-width: 44rem; }
.moves td:nth-child(n + 5) { white-space: nowrap; }

.fault { display: grid; grid-template-columns: 2fr 3fr; gap: .5rem 1.5rem; align-items: start; }
dl, dd, ol { margin: 0; }
dt { margin-top: .7rem; font-size: .85rem; }
ol { padding-left: 1.3rem; font-size: .9rem; }

.graph { display: block; width: 100%; }
.graph text { fill: var(--faint); font-size: 11px; }
.graph .rule { stroke: var(--rule); }
.graph rect { fill: transparent; }
.graph a:hover rect { fill: var(--ink); opacity: .1; }
.graph circle { stroke: var(--card); stroke-width: 1.5; }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round; }
.seat-0 { stroke: var(--seat-0); }
.seat-1 { stroke: var(--seat-1); stroke-dasharray: 6 3; }
.seat-2 { stroke: var(--seat-2); stroke-dasharray: 2 2; }
.seat-3 { stroke: var(--seat-3); stroke-dasharray: 9 3 2 3; }
.legend { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; font-size: .9rem; }
.legend svg { width: 28px; height: 14px; margin-right: .3rem; vertical-align: -2px; }

@media (max-width: 40rem) {
  .card { padding: .6rem; }
  .fault { grid-template-columns: 1fr; }
  .graph text { font-size: 18px; }
  .graph polyline { stroke-width: 3.5; }
  table { font-size: .8rem; }
  th, td { padding: .3rem .15rem; }
  th { font-size: .62rem; font-weight: 400; }
  td:first-child { min-width: 3.2rem; }
}
"""
