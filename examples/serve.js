import { buildExample, exampleNames } from './build.js';
import { serveSite } from './site-server.js';

const [name, shopUrl = 'http://localhost:3000'] = process.argv.slice(2);
if (exampleNames.includes(name)) {
  const { url } = await serveSite(await buildExample(name, shopUrl), { port: 4000 });
  console.log(`The ${name} host is at ${url}, for the shop at ${shopUrl}.`);
} else {
  console.error(`Usage: node examples/serve.js <${exampleNames.join('|')}> [shop URL]`);
  process.exitCode = 1;
}
