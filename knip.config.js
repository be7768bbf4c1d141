/** @type {import('knip').KnipConfig} */
export default {
  entry: ['src/main/{index,preload,player-preload}.ts', 'tests/bench/pages/*.js'],
  project: ['{src,scripts,tests}/**/*.{js,ts,svelte,css}'],
  paths: { '/@main/*': ['src/main/*'], '/@renderer/*': ['src/renderer/*'] },
  // The screen tests inject its script by path.
  ignoreDependencies: ['axe-core'],
  // The fonts are imported by a style sheet.
  compilers: { css: (text) => [...text.matchAll(/(?<=@)import [^;]+/g)].join('\n') },
}
