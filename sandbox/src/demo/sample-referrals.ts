import { z } from 'zod';
import type { Buyer, Referral } from './buyer';

const partners = [
  { code: 'hangar-nine', name: 'Hangar Nine Simulators' },
  { code: 'left-seat', name: 'The Left Seat podcast' },
];
const discount = { code: 'LEFTSEAT10', percent: 10, partner: 'left-seat' };

const named = z.object({ code: z.string() });
const partnerList = z.object({ partners: z.array(named) });
const codeList = z.object({ codes: z.array(named.extend({ state: z.string() })) });

/** Adds the partners and the code that the shop lacks, and says who comes with which. */
export async function addSampleReferrals(owner: Buyer): Promise<Record<string, Referral>> {
  const known = partnerList.parse(await owner.ask('GET /api/admin/partners')).partners;
  for (const partner of partners) {
    if (known.some(({ code }) => code.toLowerCase() === partner.code)) continue;
    await owner.ask('POST /api/admin/partners', partner);
  }
  const { codes } = codeList.parse(await owner.ask('GET /api/admin/codes'));
  const earlier = codes.find(({ code }) => code.toUpperCase() === discount.code);
  if (!earlier) await owner.ask('POST /api/admin/codes', discount);

  const listener = !earlier || earlier.state === 'active' ? { code: discount.code } : {};
  const client = { partner: 'hangar-nine' };
  return {
    'lukas.meyer@example.com': client,
    'office@northfield-flying.example.com': client,
    'ines.costa@example.com': client,
    'zoe.papadaki@example.com': client,
    'grace.kim@example.com': listener,
    'nora.walsh@example.com': listener,
  };
}
