export { hasSessionHint, onSessionHint, setSessionHint } from './session-hint';
export { useSessionStore, type Session, type SessionStatus } from './session-store';
