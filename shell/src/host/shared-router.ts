// Modules get only these, which keeps the rest of the router out of every first load. They navigate
// through the host.
export { Outlet, Route, Routes, useLocation, useParams, useSearchParams } from 'react-router-dom';
