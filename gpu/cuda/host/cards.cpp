#include "gpu/cuda/host/cards.h"

#include <array>
#include <fstream>

#include "gpu/device/built_in.h"

namespace golad::gpu::cuda {
namespace {

constexpr const char* kLooking = "looking for a device";

class CudaDevice final : public Device {
 public:
  explicit CudaDevice(std::shared_ptr<Card> card)
      : Device(Backend::Cuda, card->facts().info), card_(std::move(card)) {}

  Recipe recipe_for(const Program& program, double cells) override {
    Recipe recipe = cuda_recipe_for(program, cells, true);
    if (!recipe.gates || recipe.is_interpreted) return recipe;
    // Every compiled rule needs this shape, and it is the quickest to try.
    if (card_->compiled(recipe, recipe.single_generation_shape(), warn)) return recipe;
    return cuda_recipe_for(program, cells, false);
  }

  std::unique_ptr<DeviceBoard> allocate(BoardLayout layout) override {
    return allocate_board(layout, *card_, warn);
  }

 private:
  std::shared_ptr<Card> card_;
};

std::string cuda_driver_name(int version) {
  // CUDA does not tell the number by which people know their driver.
  std::string release;
  std::ifstream("/sys/module/nvidia/version") >> release;
  return "NVIDIA " + (release.empty() ? "" : release + ", ") + "CUDA " + cuda_version_text(version);
}

CardFacts facts_of_card(const DriverApi& api, int number, int driver_version) {
  int device = 0;
  api.check(api.device_at(&device, number), kLooking);
  const auto attribute = [&](Attribute which) {
    int value = 0;
    api.check(api.device_attribute(&value, which, device), kLooking);
    return value;
  };
  std::array<char, 256> name{};
  api.check(api.device_name(name.data(), name.size() - 1, device), kLooking);
  std::size_t bytes = 0;
  api.check(api.device_memory(&bytes, device), kLooking);
  const int architecture =
      10 * attribute(Attribute::MajorVersion) + attribute(Attribute::MinorVersion);
  const DeviceInfo info{
      name.data(), cuda_driver_name(driver_version),
      attribute(Attribute::IsIntegrated) != 0 ? DeviceKind::Integrated : DeviceKind::Discrete,
      static_cast<double>(bytes),
      architecture >= 75
          ? ""
          : "is sm_" + std::to_string(architecture) + ", and CUDA stepping needs sm_75 or later"};
  return {device, info, architecture, attribute(Attribute::Multiprocessors), driver_version};
}

}  // namespace

Cards::Cards(DriverApi api, Toolkit toolkit) : api_(std::move(api)), toolkit_(std::move(toolkit)) {
  const Status started = api_.init(0);
  if (started == Status::NoDevice) throw Absent("CUDA finds no device");
  // The toolkit has a library of the driver's name, which is only for linking.
  if (started == Status::StubLibrary) throw Absent(kNoCudaDriver);
  api_.check(started, "starting the driver");
  int version = 0;
  api_.check(api_.version(&version), "starting the driver");
  check_cuda_driver(version, toolkit_.version);
  int count = 0;
  api_.check(api_.device_count(&count), kLooking);
  for (int number = 0; number < count; ++number)
    facts_.push_back(facts_of_card(api_, number, version));
  opened_.resize(facts_.size());
}

std::vector<DeviceInfo> Cards::devices() const {
  std::vector<DeviceInfo> devices(facts_.size());
  std::ranges::transform(facts_, devices.begin(), &CardFacts::info);
  return devices;
}

std::unique_ptr<Device> Cards::open(const DeviceChoice& choice) {
  const std::size_t number = choose_device(devices(), choice, Backend::Cuda);
  const std::lock_guard lock(mutex_);
  if (!opened_[number]) opened_[number] = std::make_shared<Card>(api_, toolkit_, facts_[number]);
  return std::make_unique<CudaDevice>(opened_[number]);
}

}  // namespace golad::gpu::cuda
