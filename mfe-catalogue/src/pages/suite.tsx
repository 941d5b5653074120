export { SuiteConfigurator as default } from '../features/suite/suite-configurator';
