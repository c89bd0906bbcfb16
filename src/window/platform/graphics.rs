//! Chooses the graphics adapter. Bevy's own choice gives OpenGL no display to draw on, and then
//! panics on a machine that has nothing else.

use std::sync::{Arc, LazyLock};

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
use wgpu::{Backends, Features, Instance, InstanceDescriptor};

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
    let chosen =
        connect(PRIMARY_INSTANCE.clone()).or_else(|| connect(instance(Backends::GL, with_display)));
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

fn connect(instance: Instance) -> Option<RenderCreation> {
    let settings = WgpuSettings::default();
    let wanted =
        wgpu::RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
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
