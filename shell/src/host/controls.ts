/** Selects what a visitor can press or fill in. */
export const controls = 'a[href],button,input,select,textarea,summary';
