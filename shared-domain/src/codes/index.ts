export { applyCode, coveredItems, type AfterCode, type CodeTerms } from './apply-code';
export { reservedMinutes, tokenKeptDays } from './lifetimes';
