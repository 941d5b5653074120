export { applyCode, coveredItems, type AfterCode, type CodeTerms } from './apply-code';
