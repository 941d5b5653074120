import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { eraseMail, queueMail } from './queue-mail';

const t = useShop();
const queue = (...mails) => queueMail(t.shop.db, t.shop, mails);
const inbox = async () => (await fetch(`${t.sandbox.url}/control/mail`)).json();

test('a purchase is mailed as text and as HTML, and neither is kept once sent', async () => {
  const buyer = await t.customer();
  await buyer.buy({ product: products.suite, quantity: 1 });
  const [{ key, download }] = await buyer.licences();
  const [{ text, html }] = await buyer.mail();
  for (const part of [key, download.url, `${t.url}/licenses`, 'https://support.example']) {
    expect(text).toContain(part);
    expect(html).toContain(part);
  }
  const kept = await t.shop.db.selectFrom('outbox').selectAll().execute();
  expect(JSON.stringify(kept)).not.toContain(key);
});

test('markup stays text wherever it stands', async () => {
  const reader = await t.customer();
  const typed = `<b title="x">O'Neil & Søn</b>`;
  const link = { label: typed, url: 'https://shop.example/?a="b"' };
  const codes = { title: typed, codes: [typed, { code: typed, remark: typed }], link };
  const paragraphs = [typed, { note: typed }, { facts: [[typed, typed]] }, codes, link];
  await queue({ to: reader.email, subject: typed, paragraphs });
  const [{ subject, text, html }] = await reader.mail();
  expect(subject).toBe(typed);
  expect(text.split(typed)).toHaveLength(11);
  expect(html.split(`&lt;b title="x"&gt;O'Neil &amp; Søn`)).toHaveLength(13);
  expect(html).not.toMatch(/<b |"b"/);
});

test('mail that the previous version queued goes out, with its text unchanged', async () => {
  const reader = await t.customer();
  const body = 'Thanks <3\n\nSuite\n  THE-KEY\n\nQuestions? https://support.example\nAerodeck\n';
  await sql`insert into outbox (id, recipient, subject, body)
    values (${randomUUID()}, ${reader.email}, 'Your licence key', ${body})`.execute(t.shop.db);
  const [{ text, html }] = await reader.mail();
  expect(text.trim()).toBe(body.trim());
  expect(html).toMatch(/Thanks &lt;3.*Suite<br> {2}THE-KEY/s);
  expect(html.match(/Questions\?/g)).toHaveLength(1);
});

test('an erased address is in neither part of mail that was waiting', async () => {
  const reader = await t.customer();
  await queue({ to: reader.email, subject: 'An offer', paragraphs: ['From gone@example.com'] });
  await eraseMail(t.shop.db, 'gone@example.com', [], 'gone@example\\.com');
  const [{ text, html }] = await reader.mail();
  for (const part of [text, html]) expect(part).toContain('From [erased]');
});

test('a buyer’s keys go before a class’s, and one student’s mail keeps its order', async () => {
  const [school, buyer] = [await t.customer(), await t.customer()];
  await school.buy({ product: products.trainer, quantity: 12 });
  await school.mail();
  const students = Array.from({ length: 12 }, (_, index) => ({ email: `s${index}@example.com` }));
  await school.ask('POST /api/seat-assignments', { product: products.trainer, students });
  await buyer.buy({ product: products.suite, quantity: 1 });
  await queue({ to: 's11@example.com', subject: 'Later news', paragraphs: [] });
  await buyer.mail();
  expect((await inbox()).slice(-14, -10)).toMatchObject([
    { to: 's11@example.com', subject: 'Your licence key' },
    { to: buyer.email },
    { to: 's11@example.com', subject: 'Later news' },
    { to: 's0@example.com' },
  ]);
});
