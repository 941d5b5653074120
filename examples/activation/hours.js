import { randomUUID } from 'node:crypto';
import { call, Refusal } from './shop.js';
import { save, state } from './state.js';
import { check } from './token.js';

/** A real program asks again shortly before the minutes that it was granted have run. */
export async function use(asked = '15') {
  const minutes = Number(asked);
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > 60) {
    throw new Error('Ask for 1 to 60 minutes.');
  }
  const { hoursPerDay, sub: licence } = check(state);
  if (state.licence !== licence) save({ licence, day: undefined });
  const answer =
    hoursPerDay === null
      ? { granted: minutes, remaining: null }
      : await takeMinutes(minutes, Math.round(hoursPerDay * 60));
  console.log(JSON.stringify(answer, null, 2));
  if (answer.granted === 0) {
    const from = new Date(answer.resetsAt).toLocaleString();
    throw new Error(`Today’s hours are used up. They start again at ${from}.`);
  }
}

async function takeMinutes(minutes, allowance) {
  if (!state.day || new Date(state.day.resetsAt) <= new Date()) {
    const resetsAt = new Date(new Date().setHours(24, 0, 0, 0)).toISOString();
    save({ day: { remaining: allowance, resetsAt, unreported: [] } });
  }
  const { unreported } = state.day;
  const request = { requestId: randomUUID(), minutes };
  try {
    while (unreported.length > 0) {
      await ask(unreported[0]);
      unreported.shift();
    }
    const answer = await ask(request);
    save({ day: { remaining: answer.remaining, resetsAt: answer.resetsAt, unreported } });
    return answer;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return countAlone(request, allowance);
  }
}

function ask(request) {
  // Some systems have no name for their zone.
  const { timeZone = 'UTC' } = Intl.DateTimeFormat().resolvedOptions();
  return call('/api/usage', { deviceId: state.deviceId, timeZone, ...request });
}

/** Without the shop, it runs on what was left, and reports that later. */
function countAlone({ requestId, minutes }, allowance) {
  const { resetsAt, unreported } = state.day;
  const left = state.day.remaining ?? allowance;
  const granted = Math.min(minutes, left);
  // Under the same id: the request may have arrived, and only its answer been lost.
  if (granted > 0) unreported.push({ requestId, minutes: granted });
  save({ day: { remaining: left - granted, resetsAt, unreported } });
  return { granted, remaining: left - granted, resetsAt, offline: true };
}
