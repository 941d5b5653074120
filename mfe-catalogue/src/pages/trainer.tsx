export { TrainerConfigurator as default } from '../features/trainer/trainer-configurator';
