import { classNames } from '@aerodeck/module-kit/ui';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { useEffect, useRef, type ReactNode } from 'react';
import { chartConfig, type Plot } from './chart-config';
import styles from './figures.module.css';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Tooltip);

interface MoneyChartProps extends Plot {
  /** For a screen reader, which finds the numbers in a table beside it. */
  label: string;
  /** For money that went out. */
  isLoss?: boolean;
}

export function MoneyChart({ label, isLoss, shape, points }: MoneyChartProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const config = chartConfig({ shape, points }, getComputedStyle(canvas.current));
    const chart = new Chart(canvas.current, config);
    return () => chart.destroy();
  }, [shape, points]);
  return (
    <div
      className={classNames(styles.chart, isLoss && styles.loss)}
      style={shape === 'rows' ? { height: 40 + points.length * 44 } : undefined}
    >
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
