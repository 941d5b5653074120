/** Amplify's stylesheet has these values too. Only its `theme` prop would read them from here. */
export const components = {};
