import { mount } from 'svelte'
import App from './App.svelte'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'

mount(App, { target: document.body })

// The charts' library loads once the first page is up, so that neither it nor the first chart waits.
setTimeout(() => void import('./chart/echarts'), 600)
