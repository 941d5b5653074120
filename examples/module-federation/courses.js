import { createElement as h, useState, version } from 'react';

export default function Courses() {
  const [booked, setBooked] = useState(false);
  const label = booked ? 'Booked' : `Book a course (remote on React ${version})`;
  return h('button', { onClick: () => setBooked(true) }, label);
}
