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
use wgpu::{Adapter, Backends, DeviceType, Features, Instance, InstanceDescriptor};

/// Vulkan, Metal or Direct3D, none of which needs the display yet.
static PRIMARY_INSTANCE: LazyLock<Instance> =
    LazyLock::new(|| instance(Backends::PRIMARY, InstanceDescriptor::new_without_display_handle()));

/// Slow, and so worth doing on another thread while the display is being opened.
pub fn load_drivers() {
    LazyLock::force(&PRIMARY_INSTANCE);
}

/// Takes the place of [`RenderPlugin`], once there is a display.
pub fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let with_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let open_gl = || find_adapter(instance(Backends::GL, with_display));
    let is_hardware =
        |(_, adapter): &(_, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
    let chosen = prefer_hardware(
        find_adapter(PRIMARY_INSTANCE.clone()),
        open_gl,
        is_hardware,
        may_have_gpu(),
    )
    .and_then(|(instance, adapter)| connect(instance, adapter));
    // With no backend to try, Bevy reports that there is no adapter.
    let none = || WgpuSettings { backends: Some(Backends::empty()), ..default() }.into();
    // A loop that sleeps must have drawn everything before it does.
    app.add_plugins(RenderPlugin {
        render_creation: chosen.unwrap_or_else(none),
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

/// wgpu offers software Vulkan even beside a GPU that has only OpenGL.
fn prefer_hardware<T>(
    primary: Option<T>,
    open_gl: impl FnOnce() -> Option<T>,
    is_hardware: impl Fn(&T) -> bool,
    may_have_gpu: bool,
) -> Option<T> {
    match primary {
        Some(primary) if is_hardware(&primary) || !may_have_gpu => Some(primary),
        Some(software) => open_gl().filter(is_hardware).or(Some(software)),
        None => open_gl(),
    }
}

fn find_adapter(instance: Instance) -> Option<(Instance, Adapter)> {
    let power_preference = WgpuSettings::default().power_preference;
    let wanted = wgpu::RequestAdapterOptions { power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    Some((instance, adapter))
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
    fn any_hardware_comes_before_any_software() {
        for (primary, open_gl, chosen) in [
            (Some("vulkan gpu"), "gl gpu", "vulkan gpu"),
            (Some("vulkan cpu"), "gl gpu", "gl gpu"),
            (Some("vulkan cpu"), "gl cpu", "vulkan cpu"),
            (None, "gl cpu", "gl cpu"),
        ] {
            let is_hardware = |name: &&str| name.ends_with("gpu");
            assert_eq!(prefer_hardware(primary, || Some(open_gl), is_hardware, true), Some(chosen));
        }
    }
}
