import { workbook } from '../api/src/testing/workbook';
import { startShop } from '../e2e/support/shop';
import { median } from './median';

const product = 'win-fms-trainer-b738-classroom-annual';
const rounds = 21;

const students = Array.from({ length: 30 }, (_, row) => [`student${row}@example.com`]);
const listed = students.map((_, sheet) => `<sheet name="S${sheet}" r:id="s0"/>`).join('');
const files = [
  workbook({ Class: [['email'], ...students] }),
  workbook(
    { Class: '<row r="10000"><c r="SF10000"><v>1</v></c></row>' },
    { 'xl/workbook.xml': `<workbook><sheets>${listed}</sheets></workbook>` },
  ),
];

/** Prints what a roster costs whose one cell is far out, on a sheet that is listed 30 times. */
export async function benchmarkRosters(): Promise<void> {
  const shop = await startShop();
  try {
    const { email, idToken: token } = await shop.createUser();
    await shop.buy(email, [{ product, quantity: students.length }]);
    const times: number[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [index, file] of files.entries()) {
        const body = { product, roster: { file: file.toString('base64') }, canChoose: true };
        const start = performance.now();
        await shop.api('/api/seat-assignments/preview', { token, body });
        times[index].push(performance.now() - start);
      }
    }
    const [plain, stray] = times.map(median);
    console.log(
      `A roster of 30: ${plain.toFixed(1)} ms, and with a stray cell ${stray.toFixed(1)} ms: ` +
        `${(stray / plain).toFixed(2)} times (at most 2)`,
    );
  } finally {
    await shop.close();
  }
}
