export { applyCode, type AfterCode, type CodeTerms } from './apply-code';
