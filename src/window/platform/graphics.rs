//! Chooses the graphics adapter. Bevy's own choice gives OpenGL no display to draw on, and then
//! panics on a machine that has nothing else.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backend, Backends, DeviceType, Features, Instance, InstanceDescriptor, PowerPreference,
};

use crate::rules::parse::distinct;

/// The instance for Vulkan, Metal or Direct3D, none of which needs the display yet.
static PRIMARY_INSTANCE: LazyLock<Instance> =
    LazyLock::new(|| instance(Backends::PRIMARY, InstanceDescriptor::new_without_display_handle()));

/// Loads the drivers. This is slow, so it is done on another thread while the display opens.
pub fn load_drivers() {
    LazyLock::force(&PRIMARY_INSTANCE);
}

/// Present when no adapter worked. It names each back end that offered an adapter which failed.
#[derive(Resource)]
pub struct NoGraphics(pub Vec<&'static str>);

/// Takes the place of [`RenderPlugin`], once there is a display.
pub fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let with_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let open_gl = || adapters_of(instance(Backends::GL, with_display));
    let is_hardware =
        |(_, adapter): &(_, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
    // This list is read only if no adapter works, when every back end in it has failed.
    let mut tried = Vec::new();
    let primary = adapters_of(PRIMARY_INSTANCE.clone());
    let chosen =
        first_that_works(primary, open_gl, is_hardware, may_have_gpu(), |(instance, adapter)| {
            tried.push(name_of(adapter.get_info().backend));
            connect(instance, adapter)
        });
    if chosen.is_none() {
        app.insert_resource(NoGraphics(distinct(&tried)));
    }
    // With no backend to try, Bevy reports that there is no adapter.
    let no_adapter = || WgpuSettings { backends: Some(Backends::empty()), ..default() }.into();
    // A loop that sleeps must have drawn everything before it does.
    app.add_plugins(RenderPlugin {
        render_creation: chosen.unwrap_or_else(no_adapter),
        synchronous_pipeline_compilation: true,
        ..default()
    });
}

fn instance(backends: Backends, descriptor: InstanceDescriptor) -> Instance {
    let backends = backends & Backends::from_env().unwrap_or(Backends::all());
    Instance::new(InstanceDescriptor {
        backends,
        flags: WgpuSettings::default().instance_flags,
        ..descriptor
    })
}

/// Loading OpenGL's drivers slows the launch, so it is skipped where they can only be software.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.into_iter().any(|device| Path::new(device).exists())
}

/// Returns the first adapter that `connect` accepts, and calls the slow `open_gl` only if needed.
/// All hardware is tried before any software, as wgpu offers software Vulkan even beside a GPU
/// that has only OpenGL. But with no GPU, OpenGL can do no better, so it comes last.
fn first_that_works<T, U>(
    primary: Vec<T>,
    open_gl: impl FnOnce() -> Vec<T>,
    is_hardware: impl Fn(&T) -> bool,
    may_have_gpu: bool,
    mut connect: impl FnMut(T) -> Option<U>,
) -> Option<U> {
    let (first, mut rest): (Vec<_>, Vec<_>) =
        primary.into_iter().partition(|adapter| is_hardware(adapter) || !may_have_gpu);
    first.into_iter().find_map(&mut connect).or_else(|| {
        rest.extend(open_gl());
        rest.sort_by_key(|adapter| !is_hardware(adapter));
        rest.into_iter().find_map(connect)
    })
}

/// Lists the adapters of `instance` in wgpu's own order of preference.
fn adapters_of(instance: Instance) -> Vec<(Instance, Adapter)> {
    let saves_power = WgpuSettings::default().power_preference == PowerPreference::LowPower;
    let mut adapters = block_on(instance.enumerate_adapters(Backends::all()));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::IntegratedGpu if saves_power => 0,
        DeviceType::DiscreteGpu => 1,
        DeviceType::IntegratedGpu => 2,
        DeviceType::Other | DeviceType::VirtualGpu | DeviceType::Cpu => 3,
    });
    adapters.into_iter().map(|adapter| (instance.clone(), adapter)).collect()
}

fn name_of(backend: Backend) -> &'static str {
    match backend {
        Backend::Vulkan => "Vulkan",
        Backend::Dx12 => "Direct3D 12",
        Backend::Metal => "Metal",
        Backend::Gl => "OpenGL",
        other => other.to_str(),
    }
}

fn connect(instance: Instance, adapter: Adapter) -> Option<RenderCreation> {
    let needs = wgpu::DeviceDescriptor {
        required_features: adapter.features()
            - Features::all_experimental_mask()
            - Features::MAPPABLE_PRIMARY_BUFFERS,
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_hardware_comes_before_any_software_and_one_that_fails_is_passed_over() {
        for (primary, open_gl, chosen) in [
            (&["vulkan cpu", "vulkan gpu"][..], "gl gpu", Some("vulkan gpu")),
            (&["vulkan cpu"], "gl gpu", Some("gl gpu")),
            (&["vulkan cpu"], "gl cpu", Some("vulkan cpu")),
            (&[], "gl cpu", Some("gl cpu")),
            (&["broken gpu", "vulkan gpu"], "gl gpu", Some("vulkan gpu")),
            (&["broken gpu", "vulkan cpu"], "broken gpu", Some("vulkan cpu")),
            (&["broken gpu"], "broken cpu", None),
        ] {
            let may_have_gpu = true;
            let is_hardware = |name: &&str| name.ends_with("gpu");
            let connect = |name: &'static str| (!name.starts_with("broken")).then_some(name);
            let (primary, open_gl) = (primary.to_vec(), || vec![open_gl]);
            let found = first_that_works(primary, open_gl, is_hardware, may_have_gpu, connect);
            assert_eq!(found, chosen);
        }
    }
}
