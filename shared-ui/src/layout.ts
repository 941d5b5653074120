import styles from './layout.module.css';

type Name =
  | 'stack'
  | 'tight'
  | 'list'
  | 'rows'
  | 'spread'
  | 'actions'
  | 'cardTitle'
  | 'note'
  | 'key'
  | 'bullets';

/** Classes that space and align the parts of a page. */
export const layout = styles as Record<Name, string>;
