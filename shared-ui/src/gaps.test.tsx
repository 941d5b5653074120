import { gap } from '@aerodeck/shared-domain/prerender';
import { expect, test } from '@jest/globals';
import { renderToStaticMarkup } from 'react-dom/server';
import { fillHtml } from '../../federation/src/server/fill-gaps';
import { Choice } from './choices';
import { Each, When } from './gaps';

function Sample({ view }) {
  return (
    <section title={`About ${view.name}`}>
      <h2>{view.name}</h2>
      <When is={view.groups.length} otherwise={<p>Nothing</p>}>
        <Each of={view.groups}>
          {(group) => (
            <div>
              <Each of={group.lines}>{(line) => <p>{line}</p>}</Each>
              <Choice type="radio" readOnly checked={group.isChosen} description={group.note}>
                {group.name} of {view.name}
              </Choice>
            </div>
          )}
        </Each>
      </When>
    </section>
  );
}

const hostile = `<b>"A&B's" $& ⟦view.name⟧ {{name}}`;
const decoded = (html) =>
  html
    .replace(/&(#x27|#39);/g, "'")
    .replace(
      /&(#\d+|\w+);/g,
      (entity) =>
        ({ '&#34;': '&quot;', '&#38;': '&amp;', '&#60;': '&lt;', '&#62;': '&gt;' })[entity] ??
        entity,
    );

test.each([
  { name: 'Empty', groups: [] },
  {
    name: hostile,
    groups: [
      { name: 'One', note: '', isChosen: false, lines: [] },
      { name: 'Two', note: hostile, isChosen: true, lines: ['a', hostile] },
    ],
  },
])('HTML that a build wrote, once filled, is what the browser renders for $name', (view) => {
  const built = renderToStaticMarkup(<Sample view={gap('view')} />);
  expect(decoded(fillHtml(built, { view }))).toBe(
    decoded(renderToStaticMarkup(<Sample view={view} />)),
  );
});
