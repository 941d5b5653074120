import { formatPrice } from '@aerodeck/module-kit/domain';
import type { ChartConfiguration, Scale } from 'chart.js';

export interface Plot {
  /** `rows` are bars that lie down, each below its label. */
  shape: 'bars' | 'rows' | 'line';
  points: { label: string; cents: number | null }[];
}

/** Drops the words after the first, since the names of products differ most at their ends. */
function fitLabel(this: Scale, value: number | string): string {
  const { ctx, width } = this.chart;
  let text = this.getLabelForValue(Number(value));
  const [first, ...rest] = text.split(' ');
  ctx.font = `12px ${getComputedStyle(ctx.canvas).fontFamily}`;
  while (rest.length > 1 && ctx.measureText(text).width > width - 24) {
    rest.shift();
    text = `${first} … ${rest.join(' ')}`;
  }
  return text;
}

/** A canvas cannot read CSS variables, so the brand's colours come from the canvas's own style. */
export function chartConfig(
  { shape, points }: Plot,
  style: CSSStyleDeclaration,
): ChartConfiguration<'bar' | 'line', (number | null)[], string> {
  const [ink, color, rule] = [style.accentColor, style.color, style.borderTopColor];
  const font = { family: style.fontFamily, size: 12 };
  const euros = new Intl.NumberFormat(navigator.language, {
    style: 'currency',
    currency: 'EUR',
    maximumFractionDigits: 0,
  });
  const amounts = {
    beginAtZero: true,
    suggestedMax: 10,
    border: { display: false },
    grid: { color: rule, drawTicks: false },
    ticks: {
      ...{ color, font, padding: 8, precision: 0, maxTicksLimit: 5, maxRotation: 0 },
      callback: (value: number | string) => euros.format(Number(value)),
    },
  };
  const labels = {
    border: { display: false },
    grid: { display: false, drawTicks: shape !== 'rows' },
    ticks:
      shape === 'rows'
        ? {
            color,
            font,
            mirror: true,
            labelOffset: -15,
            padding: 0,
            autoSkip: false,
            z: 1,
            callback: fitLabel,
          }
        : { color, font, maxRotation: 0, autoSkipPadding: 24 },
  };
  return {
    type: shape === 'line' ? 'line' : 'bar',
    data: {
      labels: points.map(({ label }) => label),
      datasets: [
        {
          data: points.map(({ cents }) => cents && cents / 100),
          backgroundColor: ink,
          borderColor: ink,
          ...(shape === 'line'
            ? { borderWidth: 2, pointRadius: points.length > 31 ? 0 : 2 }
            : { borderRadius: 3, maxBarThickness: shape === 'rows' ? 10 : 40 }),
        },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: shape === 'rows' ? 'y' : 'x',
      interaction: { mode: 'index', intersect: false, axis: shape === 'rows' ? 'y' : 'x' },
      scales: shape === 'rows' ? { x: amounts, y: labels } : { x: labels, y: amounts },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: { label: ({ dataIndex }) => formatPrice(points[dataIndex]?.cents ?? 0) },
        },
      },
    },
  };
}
