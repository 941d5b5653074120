/** The shell's own pages. Each is a chunk named after it, which lets the server preload it. */
export const ownPages = {
  demo: () => import(/* webpackChunkName: "demo" */ './demo'),
  'extending-support': () =>
    import(/* webpackChunkName: "extending-support" */ './extending-support'),
  playground: () => import(/* webpackChunkName: "playground" */ './playground'),
  'sign-in': () => import(/* webpackChunkName: "sign-in" */ './sign-in'),
  text: () => import(/* webpackChunkName: "text" */ './text'),
} satisfies Record<string, () => Promise<unknown>>;

export type OwnPage = keyof typeof ownPages;
