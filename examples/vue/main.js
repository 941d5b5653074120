import { createApp, version } from 'vue';

const app = createApp({
  data: () => ({ version, aircraft: 'B738', count: 0 }),
  template: `
    <header>
      <strong>Vue {{ version }} host</strong>
      <button @click="aircraft = 'A322'">We fly Airbus</button>
      <span>In your cart: {{ count }}</span>
    </header>
    <main>
      <aerodeck-suite
        :aircraft="aircraft"
        @aerodeck-ready="count = $event.detail.cart.count"
        @aerodeck-cart-change="count = $event.detail.count"
      />
    </main>`,
});

// With single-file components, this option goes to the build's Vue plugin instead.
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('aerodeck-');
app.mount('#app');
