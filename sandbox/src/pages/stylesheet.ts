export const stylesheet = `
:root { --ink: #10262b; --muted: #51646a; --line: #d7e0e2; --teal: #0b6e75; --wash: #f4f8f8; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
body:has(.page) { background: var(--wash); }
h1, h2, h3, p, pre, dl, dd { margin: 0; }
h1 { font-size: 1.75rem; letter-spacing: -0.02em; }
h2 { font-size: 1.1rem; }
a { color: var(--teal); }
:focus-visible { outline: 2px solid var(--teal); outline-offset: 1px; }

.masthead { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 24px; background: #fde68a;
  padding: 10px max(16px, 50% - 560px); }
.masthead nav { display: flex; flex-wrap: wrap; }
.masthead a { padding: 6px 10px; border-radius: 8px; color: #422006; text-decoration: none; }
.masthead a:hover, .masthead [aria-current='page'] { background: #fffbeb; }
.page, .stack, .checkout form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px;
  align-content: start; }
.page { max-width: 1152px; margin: auto; padding: 28px 16px 64px; }
.row { display: flex; flex-wrap: wrap; align-items: end; gap: 8px; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
@media (min-width: 860px) { .columns { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); } }
.card { padding: 20px; border: 1px solid var(--line); border-radius: 12px; background: #fff; }
.muted { color: var(--muted); }
.nowrap { white-space: nowrap; }
.id { color: var(--muted); font: 11px/1.8 ui-monospace, monospace; }
.notice { padding: 10px 14px; border-radius: 8px; background: #e2f4ee; color: #0a4f3a; }
.notice.error { background: #fdecec; color: #9b1c1c; }
.badge { padding: 2px 8px; border-radius: 10px; background: #e8eef0; color: #33474c;
  font-size: 12px; font-weight: 600; white-space: nowrap; }
.badge:is(.completed, .active, .approved, .delivered, .never) { background: #d9f3e8; color: #0a4f3a; }
.badge:is(.past_due, .rejected, .failed, .always) { background: #fde3e3; color: #9b1c1c; }
.badge:is(.pending, .pending_approval, .dropped, .later) { background: #fef3c7; color: #713f12; }

label, .field { display: grid; gap: 4px; font-size: 14px; font-weight: 500; }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 4px; padding: 0; font-size: 14px; font-weight: 500; }
input, select, button { min-width: 0; min-height: 40px; padding: 8px 12px; border: 1px solid #7f9196;
  border-radius: 8px; background: #fff; color: inherit; font: inherit; }
input, select { width: 100%; font-size: 16px; font-weight: 400; }
input:is([type='checkbox'], [type='radio']) { width: 24px; min-height: 24px; }
[aria-invalid='true'] { border-color: #b91c1c; box-shadow: 0 0 0 1px #b91c1c; }
button { font-weight: 500; cursor: pointer; }
button:hover { background: var(--wash); }
button.primary, button[aria-pressed='true'] { border-color: var(--teal); background: var(--teal); color: #fff; }
button.primary:hover { background: #08565c; }
button[aria-disabled='true'] { cursor: progress; }
td button, .modes button { min-height: 32px; padding: 4px 10px; font-size: 14px; white-space: nowrap; }
summary { padding: 2px 0; color: var(--teal); white-space: nowrap; cursor: pointer; }
td a { display: inline-block; padding: 2px 0; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 10px 16px 10px 0; text-align: left; vertical-align: top; }
th { color: var(--muted); font-weight: 500; }
td { border-top: 1px solid var(--line); }
td > div:not([class]) { min-width: 12rem; }
.summary { display: grid; grid-template-columns: 1fr auto; gap: 4px 0; color: var(--muted); }
.summary dd { text-align: right; font-variant-numeric: tabular-nums; }
.summary :nth-last-child(-n + 2) { margin-top: 4px; padding-top: 8px; color: var(--ink);
  border-top: 1px solid var(--line); font-weight: 700; }

.mail { gap: 8px; overflow-wrap: anywhere; }
.mail + .mail { padding-top: 14px; border-top: 1px solid var(--line); }
.subject { font-weight: 600; }
pre { font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; }
.code { justify-self: start; padding: 4px 14px; border-radius: 8px; background: #fef3c7;
  font: 700 28px/1.4 ui-monospace, monospace; letter-spacing: 0.12em; user-select: all; }

.checkout { padding: 4px; }
.checkout .primary { min-height: 48px; font-size: 16px; font-weight: 600; }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px; }
.test-cards { padding: 10px 6px 6px; border-radius: 10px; background: #fffbeb; border: 1px solid #fde68a; }
.test-cards legend { float: left; width: 100%; padding: 0 6px; color: #713f12; }
.test-cards button { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center;
  gap: 0 4px; clear: both; width: 100%; min-height: 32px; padding: 4px 6px; border: 0; background: none; }
.test-cards button:hover { background: #fef3c7; }
.number { font-size: 14px; font-variant-numeric: tabular-nums; }
`;
